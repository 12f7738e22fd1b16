"""Work with a mistake to find, for each lesson. It is made by running a faulty procedure on the numbers."""
