"""What the tests and the tools both use. It imports neither."""
