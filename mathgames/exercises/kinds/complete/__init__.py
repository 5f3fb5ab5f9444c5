"""The kind `complete`; it starts in question.py."""
