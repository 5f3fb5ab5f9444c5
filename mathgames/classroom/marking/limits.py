"""How much is marked at once. The limits on one hand-in are in workbook/handin_format.py."""

FILES = 20_000  # in a folder, or entries in a zip
ZIP_MEGABYTES = 200  # both as it is, and for what is unpacked of it
ZIP_DEPTH = 2  # a pupil's zip, inside that of the class
VERSIONS = 50  # of one question, in one hand-in
CORRECTIONS_MEGABYTES = 1
