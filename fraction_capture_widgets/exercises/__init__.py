"""Questions as data. Each kind has a generator, a marker and a view."""
