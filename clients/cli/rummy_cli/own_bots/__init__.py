"""A user's own bots as opponents. Each is a client like any player, so no server loads one."""
