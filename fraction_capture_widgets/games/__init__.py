"""Games in progress: seeds, the log, saves, narration and the computer."""
