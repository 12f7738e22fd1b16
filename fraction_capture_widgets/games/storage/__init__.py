"""Our JSON files, and the values inside them."""
