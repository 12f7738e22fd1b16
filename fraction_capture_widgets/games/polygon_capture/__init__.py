"""What Polygon Capture answers for itself. `kind.py` gathers it."""
