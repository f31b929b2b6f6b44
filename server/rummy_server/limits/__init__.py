"""What one address or connection may use, and how they share what all need."""
