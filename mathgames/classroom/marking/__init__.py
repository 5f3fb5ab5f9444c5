"""From a heap of files to a row for each pupil."""
