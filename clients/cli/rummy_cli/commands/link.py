"""rummy link: one person on several devices."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer
from rich.console import Console

from rummy_cli.commands import flags
from rummy_cli.commands.arguments import Server, Whose, Yes, one_person, one_server
from rummy_cli.commands.prompts import agrees, confirm
from rummy_cli.commands.qr_code import print_link
from rummy_cli.commands.running import at_desk
from rummy_cli.exits import Exit, fail
from rummy_cli.people import is_called, own_servers, people_at
from rummy_cli.render.words import sentence, worded
from rummy_cli.storage.device_keys import note_server
from rummy_client.urls import LOCAL_SERVER, is_loopback
from rummy_protocol.codes import read_device_link_server
from rummy_protocol.people import (
    DeviceLink,
    LinkOffer,
    MakeLink,
    Me,
    PeekLink,
    PersonView,
    SetMe,
    UseLink,
)


def link(
    given: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LINK]", help="From another device of yours. Default: make one for another."
        ),
    ] = None,
    recovery: Annotated[
        bool,
        typer.Option("--recovery", help="Make the link to keep for when all devices are lost."),
    ] = False,
    merge: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Give the link's person the tables played here as NAME."),
    ] = None,
    name: Whose = None,
    server: Server = None,
    yes: Yes = False,
    _lang: flags.Lang = None,
) -> None:
    """Be yourself on another device: make a link for it, or use its link here."""
    if (given and recovery) or (merge and not given):
        fail(sentence("terminal-link-flags"), Exit.USAGE)
    if not given:
        _make(one_server(server), name, recovery=recovery, yes=yes)
        return
    text = " ".join(given)
    if linked := read_device_link_server(text):
        server = flags.read_url(linked)
    # A secret with no address must not go to a server that is only a guess among several.
    server = server or (one_server(None) if own_servers() else LOCAL_SERVER)
    _use(server, text, name, merge, yes=yes)


def _make(server: str, name: str | None, *, recovery: bool, yes: bool) -> None:
    person = one_person(at_desk(server, people_at), name, server)
    if recovery and person.has_recovery_link:
        confirm(sentence("terminal-confirm-new-recovery", name=person.name), yes=yes)
    made = at_desk(server, lambda desk: desk.ask(MakeLink(person.id, recovery), DeviceLink))
    print_link(console := Console(highlight=False), made.url)
    if made.seconds is None:
        console.print(worded("terminal-recovery-link-made", name=person.name))
    else:
        console.print(worded("terminal-link-made", name=person.name, minutes=made.seconds // 60))
    if is_loopback(made.url):
        console.print(worded("terminal-link-is-local", "dim"))


def _use(server: str, text: str, name: str | None, merge: str | None, *, yes: bool) -> None:
    offer = at_desk(server, lambda desk: desk.ask(PeekLink(text), LinkOffer))
    people = at_desk(server, people_at)
    if offer.makes_owner:
        _become_owner(server, text, people, name, yes=yes)
        return
    others = [person for person in people if person.id != offer.person]
    merged = one_person(others, merge, server) if merge else None
    if len(others) == len(people):
        if offer.is_way_back:
            print(sentence("link-is-way-back", name=offer.name))
        confirm(sentence("terminal-confirm-link", name=offer.name, server=server), yes=yes)
    elif not merged:
        print(sentence("terminal-linked-already", name=offer.name))
        return
    # A link that someone else sent would be handed these seats, so --yes alone merges nobody.
    if not yes and (candidate := merged or _likely_the_same(others, name, offer)):
        question = sentence("terminal-confirm-merge", old=candidate.name, name=offer.name)
        merged = candidate if agrees(question) else None
    at_desk(server, lambda desk: desk.ask(UseLink(text, merged.id if merged else None), Me))
    note_server(server, is_known=True)
    print(sentence("terminal-linked", name=offer.name))
    if merged:
        print(sentence("terminal-merged", old=merged.name, name=offer.name))
    elif apart := [person.name for person in others]:
        print(sentence("terminal-kept-apart", names=apart), file=sys.stderr)


def _become_owner(
    server: str, text: str, people: Sequence[PersonView], name: str | None, *, yes: bool
) -> None:
    if people and name:  # whoever used the device last becomes the owner
        chosen = SetMe(one_person(people, name, server).id)
        people = at_desk(server, lambda desk: desk.ask(chosen, Me)).people
    if len(people) > 1:
        print(sentence("link-shared-device", names=[person.name for person in people[1:]]))
    name = people[0].name if people else name or sentence("page-default-name")
    confirm(sentence("terminal-confirm-owner", name=name, server=server), yes=yes)
    at_desk(server, lambda desk: desk.ask(UseLink(text, name=name), Me))
    note_server(server, is_known=True)
    print(sentence("terminal-now-owner", name=name))


def _likely_the_same(
    others: Sequence[PersonView], name: str | None, offer: LinkOffer
) -> PersonView | None:
    """Only someone who has no other device can be merged."""
    likely = [person for person in others if is_called(person, name or offer.name)]
    if not (likely or name) and len(others) == 1:
        likely = list(others)
    return next(
        (
            person
            for person in likely
            if len(person.devices) == 1 and (offer.is_way_back or not person.is_owner)
        ),
        None,
    )
