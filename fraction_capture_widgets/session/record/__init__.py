"""Each pupil's record, the files that keep it, and who is working on a device."""
