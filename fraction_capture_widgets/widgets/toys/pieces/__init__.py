"""Fraction pieces: the row that they make, the screen, and the widget."""
