"""Web Push. Its libraries are imported on first use, since most servers never send a notice."""
