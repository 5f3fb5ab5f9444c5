"""A question of the teacher's own, which a Python function marks."""
