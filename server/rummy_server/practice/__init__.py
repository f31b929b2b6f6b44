"""Where a practice's hand comes from: the day's deal, or a link to a finished hand."""
