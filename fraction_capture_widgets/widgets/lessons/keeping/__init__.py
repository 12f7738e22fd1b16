"""For hosts that may forget a pupil's work."""
