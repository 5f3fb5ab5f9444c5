"""The class report: what to go over tomorrow, with whom, and a page for each pupil."""
