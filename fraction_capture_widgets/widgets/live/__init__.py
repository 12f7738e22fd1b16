"""A live class's screens. Its server runs them, and browsers show them with the widgets' own input layer."""
