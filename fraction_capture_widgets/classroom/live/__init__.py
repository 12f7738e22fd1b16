"""A live class, with no server or screen in it: its pupils, their work, and what the teacher has asked for."""
