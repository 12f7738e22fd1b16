"""The class list, and who on it has handed in nothing."""
