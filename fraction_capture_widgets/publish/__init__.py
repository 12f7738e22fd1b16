"""The lessons, made ready for each kind of host."""
