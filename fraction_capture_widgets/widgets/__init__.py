"""Thin widgets: each turns a gesture into an action, and shows the state."""
