"""Exercises that are generated from a seed and check themselves."""
