"""JupyterLite for the site: quick to start, and kept for use offline."""
