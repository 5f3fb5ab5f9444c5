"""A pupil's work on a lesson: whose it is, its hand-in, and its screens."""
