"""Comparing today's answers with those that a release gave."""


def known_part(new, old):
    """The new value, without the fields that have been added since the old one."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: known_part(new.get(name), value) for name, value in old.items()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(known_part, new, old))
    return new
