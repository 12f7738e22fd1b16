"""What a board sends for each press, and what a browser makes of it."""

import json
from unittest.mock import patch

from ipywidgets import Widget

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.rules.fraction_rules import Claim, Pass, Roll
from fraction_capture_widgets.core.rules.polygon_state import Accept, Capture, Draw
from fraction_capture_widgets.games.catalogue import computer_step

from .screens import Driver


def patched(branch, patch):
    """As frontend/tree.js does it."""
    (tag, old, children), (changes, *edits) = branch, patch
    attrs = {name: value for name, value in (old | changes).items() if value != []}
    for name, change in changes.items():
        match change:
            case [head, text, tail]:
                attrs[name] = old[name][:head] + text + old[name][len(old[name]) - tail :]
    return [tag, attrs, list(_edited(children, *edits)) if edits else children]


def _edited(old, edits):
    last = None
    for edit in edits:
        match edit:
            case [int(start), int(count)]:
                yield from old[start : start + count]
            case [int(place), *last]:
                yield patched(old[place], last)
            case int(place):
                yield patched(old[place], last)
            case _:
                yield edit


def presses_for(action):
    match action:
        case Claim(fraction, sections):
            return [(f"fraction:{fraction}", None), *((f"square:{i}", n) for i, n in sections), ("confirm", {})]
        case Capture(letters):
            return [*((f"polygon:{letter}", True) for letter in letters), ("take", None)]
        case Roll() | Pass() | Draw() | Accept():
            return [(type(action).__name__.lower(), None)]
    return []


def bytes_per_press(game):
    """Each key in a whole game, with the content and buffers of every widget message that it brought."""
    screen = Driver((fcw.FractionCapture if isinstance(game, fcw.FractionGame) else fcw.PolygonCapture)(game))
    sizes, sent = [], []

    def count(_widget, message, buffers=None):
        sent.append(len(json.dumps(message, separators=(",", ":"))) + sum(each.nbytes for each in buffers or ()))

    with patch.object(Widget, "_send", count):
        while not game.is_over:
            ahead = game.match.as_it_stood(step := len(game.history))
            computer_step(ahead, "medium", 1)
            presses = presses_for(action := ahead.steps[step].action)
            if "carry-on" in screen.keys:
                screen.press("carry-on")
            for press in presses:
                sent.clear()
                screen.press(*press)
                sizes.append((press[0], sum(sent)))
            if not presses:
                game.match.play(action)
    return sizes


def bytes_per_move(game):
    """Each Confirm or Take, with how many squares or polygons it was for."""
    moves, chosen = [], 0
    for key, size in bytes_per_press(game):
        if key in ("confirm", "take"):
            moves.append((chosen, size))
            chosen = 0
        elif key.startswith(("square:", "polygon:")):
            chosen += 1
    return moves
