"""Things to play with."""
