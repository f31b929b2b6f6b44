"""What a finished hand or game counts for."""
