"""What Fraction Capture answers for itself. `kind.py` gathers it."""
