"""Building a lesson by pointing. Its one truth is the text of an ordinary lesson file."""
