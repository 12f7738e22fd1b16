"""Explanations, which SymPy builds and verifies, and exercises. Only this layer imports SymPy."""
