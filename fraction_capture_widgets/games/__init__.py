"""Games in progress: seeds, the log, undo, and the files that hold them."""
