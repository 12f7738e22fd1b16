"""Explanations of polygons and cards."""
