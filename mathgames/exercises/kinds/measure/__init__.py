"""The kind `measure`; it starts in question.py."""
