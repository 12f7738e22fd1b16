"""The two playable boards."""
