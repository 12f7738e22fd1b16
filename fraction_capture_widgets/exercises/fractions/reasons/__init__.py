"""Questions on fractions that ask why."""
