"""Questions on fractions."""
