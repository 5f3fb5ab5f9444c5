"""The kind `number`; it starts in question.py."""
