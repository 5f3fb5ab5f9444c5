"""Graph paper, figures, constructions and tools, for the lab and the questions alike."""
