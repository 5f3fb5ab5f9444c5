"""The kind `symmetries`; it starts in question.py."""
