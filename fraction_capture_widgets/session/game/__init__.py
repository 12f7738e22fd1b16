"""A game with people at it: seats, drafts, hints, undo, the computer and the review."""
