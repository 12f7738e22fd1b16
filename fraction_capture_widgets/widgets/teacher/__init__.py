"""What a teacher uses before and after a class."""
