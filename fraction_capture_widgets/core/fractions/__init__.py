"""Numbers as pupils write them: reading, marking, and finding the mistake."""
