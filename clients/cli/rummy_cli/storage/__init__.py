"""What the terminal keeps in the user's data folder."""
