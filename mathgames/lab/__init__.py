"""The symmetry lab: its figures, its tools, its five activities and their scenes."""
