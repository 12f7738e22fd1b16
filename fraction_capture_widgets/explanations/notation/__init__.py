"""Mathematics as SymPy expressions, and how it is printed from them."""
