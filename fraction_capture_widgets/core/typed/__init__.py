"""What a pupil may type in each language, as catalogues give it."""
