"""`mathgames serve`: one process, with a session for each pupil."""
