"""The `rummy` command, the terminal client, and a small async client for programs."""
