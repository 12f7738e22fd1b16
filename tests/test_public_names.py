"""Programs rely on these names and signatures. The list may gain lines and optional parameters, and lose nothing."""

import inspect
from pathlib import Path

from ipywidgets import Widget

import fraction_capture_widgets as fcw
from fraction_capture_widgets.cli import main


def signature(function):
    if inspect.isclass(function) and issubclass(function, Widget):
        function = function.__init__  # Python 3.11.2 would take that of traitlets' __new__.
    plain = [
        each.replace(annotation=each.empty)
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]
    return str(inspect.Signature(plain))


def members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith(fcw.__name__)]
    for member in sorted({each for base in ours for each in [*vars(base), *inspect.get_annotations(base)]}):
        # notify_change is traitlets' own.
        if not member.startswith(("_", "notify_change")) and (
            kind is not fcw.Polygon or member in dir(kind.regular(3))
        ):
            found = getattr(kind, member, None)
            yield f"{name}.{member}{signature(found) if callable(found) else ''}"


def interface():
    for name in fcw.__all__:
        found = getattr(fcw, name)
        yield name + (signature(found) if name not in ("CaptureError", "InputError") else "")
        yield from members(name, found) if inspect.isclass(found) else ()
    for name, command in sorted(main.commands.items()):
        yield " ".join(["fraction-capture", name, *(option for each in command.params for option in each.opts)])


def test_the_public_interface_is_pinned():
    assert list(interface()) == (Path(__file__).parent / "public-names.txt").read_text().splitlines()
    assert issubclass(fcw.InputError, fcw.CaptureError)
    assert issubclass(fcw.IllegalMove, fcw.CaptureError)
    assert issubclass(fcw.CaptureError, ValueError)
