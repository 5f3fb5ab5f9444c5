"""The kind `pair`; it starts in question.py."""
