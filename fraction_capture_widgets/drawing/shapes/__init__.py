"""Pictures of polygons and the Polygon Capture table."""
