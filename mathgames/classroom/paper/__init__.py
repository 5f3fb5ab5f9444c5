"""Worksheets, their keys, and both games to cut out, as PDF."""
