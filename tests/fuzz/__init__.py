"""Whatever a user, a file or a browser gives, the result is right, or is our own error with nothing lost."""
