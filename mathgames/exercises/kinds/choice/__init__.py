"""An ordinary question, whose choices are texts or pictures."""
