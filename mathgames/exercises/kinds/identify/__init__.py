"""The kind `identify`; it starts in question.py."""
