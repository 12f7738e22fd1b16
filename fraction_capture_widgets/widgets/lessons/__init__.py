"""Lessons: who is working, exercises, and explanations to step through."""
