"""Two players at the two ends of one board."""
