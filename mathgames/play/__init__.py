"""What every game shares: gestures, views, history, and the session that ties them."""
