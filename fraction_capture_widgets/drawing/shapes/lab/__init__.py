"""The pictures of the shape lab: a polygon on a bench, and each tool that is laid on it."""
