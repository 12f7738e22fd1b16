"""Commands for maintainers: measurements, long tests and pictures."""
