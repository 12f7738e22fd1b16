"""A run of questions with a pupil at it: tries, hints, explanations and what is asked next."""
