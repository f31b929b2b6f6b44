"""The subcommands of `rummy`."""
