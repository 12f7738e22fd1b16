"""Thin widgets: each turns gestures into commands, and draws what a session says."""
