"""A pupil's side of a live class: their work goes to it, and comes back from it."""
