"""People and their devices, with no I/O and no clock: a person goes in, and a person comes out."""
