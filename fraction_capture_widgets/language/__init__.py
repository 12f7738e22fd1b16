"""Turns messages into words, for one reader."""
