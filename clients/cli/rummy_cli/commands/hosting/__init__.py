"""The subcommands for whoever runs a server."""
