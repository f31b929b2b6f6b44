"""What a room does by itself, and when."""
