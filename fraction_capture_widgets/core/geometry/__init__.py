"""Polygons, their properties and their names."""
