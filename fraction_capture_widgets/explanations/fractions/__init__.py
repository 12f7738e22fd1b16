"""Explanations of fractions, moves and chances."""
