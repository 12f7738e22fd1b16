"""The picture glossary. It needs no SymPy, so a first board can use it."""
