"""Squared paper, and what kinds of question draw, pick and read on it."""
