"""Who sits where, who hosts, and how that changes."""
