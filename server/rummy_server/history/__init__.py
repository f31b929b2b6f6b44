"""Finished hands: sheets, records, replays and reviews, a room's or a saved file's."""
