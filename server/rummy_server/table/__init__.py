"""A room's logic, with no I/O and no clock: a request goes in, and facts come out."""
