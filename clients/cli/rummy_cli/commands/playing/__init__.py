"""The subcommands that lead to a table."""
