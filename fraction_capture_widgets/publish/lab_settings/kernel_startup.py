"""Run as each kernel of `fraction-capture lab` starts, for a pupil who runs a later cell before the first."""

__import__("importlib").import_module("fraction_capture_widgets.widgets.lessons.plain_errors").use_plain_errors()
