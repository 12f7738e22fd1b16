"""A class on the teacher's own computer, which also serves the pupils' pages."""
