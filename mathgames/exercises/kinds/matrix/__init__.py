"""The kind `matrix`; it starts in question.py."""
