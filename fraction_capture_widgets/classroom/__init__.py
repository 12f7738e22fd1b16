"""What a teacher gives out and gets back: the report and the paper kit."""
