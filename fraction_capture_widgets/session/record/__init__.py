"""A pupil's work, and the folder that keeps it."""
