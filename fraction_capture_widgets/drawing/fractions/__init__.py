"""Pictures of fractions, dice and the Fraction Capture board."""
