"""The kind `image`; it starts in question.py."""
