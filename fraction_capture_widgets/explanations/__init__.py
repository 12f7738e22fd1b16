"""Explanations, which SymPy builds and verifies. Only this layer imports SymPy."""
