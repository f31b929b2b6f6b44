"""What the terminal shows: the table, the news and the scores, as text."""
