"""Each paints a scene on one kind of surface."""
