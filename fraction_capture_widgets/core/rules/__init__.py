"""The rules of both games, as pure steps on frozen state."""
