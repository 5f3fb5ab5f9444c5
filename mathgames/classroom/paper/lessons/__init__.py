"""A lesson on paper: worksheets for the pupils, and a key for the teacher."""
