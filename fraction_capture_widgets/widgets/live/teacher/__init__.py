"""The teacher's screen, and its tabs."""
