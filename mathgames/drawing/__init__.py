"""Pictures as plain data, and their SVG."""
