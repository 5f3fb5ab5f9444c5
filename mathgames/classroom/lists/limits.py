"""How large a class list may be."""

MEGABYTES = 5
UNPACKED_MEGABYTES = 20
PUPILS = 5000
ROWS = 4 * PUPILS  # empty ones included
CELLS = 1_000_000  # in the rectangles that hold all that a file's sheets contain
COLUMNS = 1000
NAME = 100
