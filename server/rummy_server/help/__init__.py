"""What helps a player: hints, the rules explained, and the guided hand."""
