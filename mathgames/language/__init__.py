"""All that the kit says, in French and English."""
