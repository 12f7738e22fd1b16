"""Who may do what, and what follows. An actor submits a command, and events come back. No widget is needed."""
