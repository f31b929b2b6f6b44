"""The terminal client. It shows what the server sends, and knows no rules."""
