"""The part of the model that runs both as plain Python and compiled by Numba.

Read `masks` first, then `slot`.

Every function here is compiled, so it keeps to numbers, tuples and the arrays passed in, and
allocates nothing. Import a function by its name: `compiled` replaces those names, and cannot
replace `module.function`. The engine is asked for values on import, never inside a function.
"""
