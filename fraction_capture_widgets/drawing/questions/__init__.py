"""Pictures that only questions need."""
