"""The shape lab: its tools, a screen that any host can hold, and the widget."""
