"""Statements about whole families of polygons: reading them, and finding an example or a proof."""
