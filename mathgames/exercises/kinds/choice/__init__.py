"""The kind `choice`; it starts in question.py."""
