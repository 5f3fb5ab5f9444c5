"""The kind `pattern`; it starts in question.py."""
