"""The teacher's builder of question sets."""
