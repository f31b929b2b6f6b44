"""The browser client, as static files."""
