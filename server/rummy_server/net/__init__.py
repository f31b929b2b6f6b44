"""HTTP, the page's files, connections, and limits by address."""
