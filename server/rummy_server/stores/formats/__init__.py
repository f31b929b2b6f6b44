"""What stored bytes mean, in each version, and the upgrades from one to the next."""
