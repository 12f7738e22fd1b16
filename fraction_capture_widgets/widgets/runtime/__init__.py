"""The plumbing that puts a screen in a notebook, and brings gestures back."""
