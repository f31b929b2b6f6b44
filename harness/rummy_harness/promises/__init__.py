"""A state machine that holds a whole server to its promises, wherever two features meet.

`machine` says what people do, and `world` does it over sockets. The rest know only what crosses
the wire: `model` has what they share, and each other file checks one promise.
"""
