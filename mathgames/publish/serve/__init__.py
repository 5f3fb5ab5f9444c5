"""A lesson served through Voilà: a kernel for each pupil, and all hand-ins in one folder."""
