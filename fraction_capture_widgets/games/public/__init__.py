"""What programs hold: thin fronts on a match, whose every name is a promise."""
