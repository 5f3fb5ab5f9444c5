"""The kind `pond`; it starts in question.py."""
