"""Worksheets, their keys, and both games to cut out: documents, for typst or a browser to set."""
