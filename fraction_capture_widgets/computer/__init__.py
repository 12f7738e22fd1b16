"""The computer as an opponent and as a coach."""
