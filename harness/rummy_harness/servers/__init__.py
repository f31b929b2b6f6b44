"""Real servers, stores and clocks, and players who connect to them."""
