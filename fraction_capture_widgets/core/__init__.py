"""The validator. Standard library only: frozen state, no randomness, no files."""
