"""Questions on polygons."""
