"""What goes to and from a class: lessons for each host, the report, and the paper kit."""
