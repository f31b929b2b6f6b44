"""What a room shows of itself."""
