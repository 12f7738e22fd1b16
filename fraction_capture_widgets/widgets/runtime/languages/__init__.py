"""Who reads in which language, and how they change it."""
