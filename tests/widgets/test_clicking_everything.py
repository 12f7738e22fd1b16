"""A pupil who presses everything and types nonsense. Any fault is logged, and the log fails the test."""

from pathlib import Path
from types import SimpleNamespace

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.drawing.palette import THEMES
from fraction_capture_widgets.exercises.registry import SKILL_OF
from fraction_capture_widgets.games.chance import Chance

from ..support.screens import Driver

NONSENSE = [
    "",
    "1",
    "2",
    "6",
    "1/2",
    "0",
    "-3",
    "a right angle",
    "4 sides",
    "<img src=x>",
    "Computer",
    "9" * 300,
    "\ud800",
    "²",
    "own",
]
FILES = {path.name: path.read_bytes() for path in (Path(__file__).parents[1] / "samples").glob("*.json")}
WIDGETS = {
    "Explainer": fcw.Explainer,
    "fractions": lambda: fcw.FractionCapture(board=[2, 3, 4], seed=1, save_to="game.json"),
    "typed sums": lambda: fcw.FractionCapture(board="starter", opponent="easy", settings=fcw.Settings(typed_sums=True)),
    "polygons": lambda: fcw.PolygonCapture(seed=1),
    "near the end": lambda: fcw.PolygonCapture(position=("ABCDEFGH", "IJKLMNO"), opponent="easy", penalty=True),
    "header": lambda: fcw.Lesson(2)._header(),
    "contents": lambda: fcw.Lesson(0).contents(),
    "exit": lambda: fcw.Lesson(2).exit_questions("equal_parts", "does_it_capture", "is_it_a"),
    "ShapeLab": fcw.ShapeLab,
    "steps": lambda: fcw.Lesson(2).explain("1/2 + 1/3"),
    **{
        name: getattr(fcw, name)
        for name in (
            "FractionWall",
            "FractionPieces",
            "NumberLine",
            "Geoboard",
            "HoopSorter",
            "FamilyTree",
            "DiceExperiment",
            "GameDesigner",
            "ClassReport",
            "Replay",
        )
    },
    **{kind: lambda kind=kind: fcw.Lesson(3).practice(kind) for kind in SKILL_OF},
}


def press_anything(screen, chance, typed=NONSENSE, uploads=True):
    parts = {node[1].get("data-id"): node for node in screen.nodes() if isinstance(node, list)}
    families = sorted(
        {key.partition(":")[0] for key in screen.keys} - {"print", *(() if uploads else ("resume", "open", "set"))}
    )
    if not families:
        return
    family = chance.choice(families)
    key = chance.choice([key for key in screen.keys if key.partition(":")[0] == family])
    if parts[key][0] == "form":
        screen.submit(key, **{field: chance.choice(typed) for field in screen.fields(key) if chance.percent(40)})
    elif parts[key][0] == "input":
        screen.upload(key, dict([chance.choice(sorted(FILES.items()))]))
    elif "data-drag" in screen.attributes(key) and chance.percent(50):
        screen.press(key, {"at": [chance.below(101) / 100, chance.below(101) / 100], "turn": chance.below(360)})
    else:
        screen.press(key, chance.choice([None, None, True, False, 1, 2]))


@pytest.mark.parametrize("name", WIDGETS)
def test_nothing_that_a_pupil_does_breaks_a_widget(name, monkeypatch):
    ids = Chance("ids")
    repeatable = SimpleNamespace(urandom=lambda size: ids.below(256**size).to_bytes(size))
    monkeypatch.setattr("fraction_capture_widgets.games.chance.os", repeatable)
    screen, chance = Driver(WIDGETS[name]()), Chance(name)
    for _ in range(60 if name in SKILL_OF else 700):
        press_anything(screen, chance)
        assert "went wrong on our side" not in screen.text
        assert "<img" not in "".join(node[1].get("markup", "") for node in screen.nodes() if isinstance(node, list))


def contrast(*colours):
    def luminance(colour):
        channels = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    dark, light = sorted(map(luminance, colours))
    return light / dark


@pytest.mark.parametrize("theme", THEMES.values())
def test_what_is_painted_has_enough_contrast(theme):
    """axe cannot see into a canvas, so the palette is checked here."""
    for ground in ("mat", "paper", "gold"):
        for ink in ("ink", "soft", "accent", "player0", "player1", "lit", "good"):
            assert contrast(theme[ink], theme[ground]) >= 4.5, (ink, ground)
    for ground in (role for role in theme if role.endswith("_tint") or role.startswith("shape")):
        assert contrast(theme["ink"], theme[ground]) >= 4.5, ground
    for ink, ground in (("line", "paper"), ("line", "mat"), ("player0", "player0_tint"), ("player1", "player1_tint")):
        assert contrast(theme[ink], theme[ground]) >= 3, (ink, ground)
