"""The kind `penta`; it starts in question.py."""
