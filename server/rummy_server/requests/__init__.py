"""How a feature answers requests, and the handlers of those that only need a room."""
