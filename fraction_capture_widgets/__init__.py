"""Fraction Capture and Polygon Capture as Jupyter boards, with lessons that say why.

Names load on first use, so that a board does not wait for SymPy and a script does not load widgets.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .computer.player import Computer as Computer
    from .core.answers import check_answer as check_answer
    from .core.answers import check_statement as check_statement
    from .core.fraction_text import parse_fraction as parse_fraction
    from .core.polygon import Polygon as Polygon
    from .core.settings import Settings as Settings
    from .core.verdict import CaptureError as CaptureError
    from .core.verdict import IllegalMove as IllegalMove
    from .core.verdict import InputError as InputError
    from .core.verdict import Verdict as Verdict
    from .core.written import WrittenFraction as WrittenFraction
    from .games.fraction_game import FractionGame as FractionGame
    from .games.polygon_game import PolygonGame as PolygonGame
    from .games.saves import load as load
    from .tutor.explain import explain as explain
    from .widgets.boards.fraction_board import FractionCapture as FractionCapture
    from .widgets.boards.polygon_board import PolygonCapture as PolygonCapture
    from .widgets.course.lesson import Lesson as Lesson
    from .widgets.course.step_through import StepThrough as StepThrough
    from .widgets.teacher.class_report import ClassReport as ClassReport
    from .widgets.teacher.designer import GameDesigner as GameDesigner
    from .widgets.teacher.replay import Replay as Replay
    from .widgets.toys.dice_experiment import DiceExperiment as DiceExperiment
    from .widgets.toys.family_tree import FamilyTree as FamilyTree
    from .widgets.toys.fraction_wall import FractionWall as FractionWall
    from .widgets.toys.geoboard import Geoboard as Geoboard
    from .widgets.toys.hoop_sorter import HoopSorter as HoopSorter

_HOMES = {
    "CaptureError": "core.verdict",
    "ClassReport": "widgets.teacher.class_report",
    "Computer": "computer.player",
    "DiceExperiment": "widgets.toys.dice_experiment",
    "FamilyTree": "widgets.toys.family_tree",
    "FractionCapture": "widgets.boards.fraction_board",
    "FractionGame": "games.fraction_game",
    "FractionWall": "widgets.toys.fraction_wall",
    "GameDesigner": "widgets.teacher.designer",
    "Geoboard": "widgets.toys.geoboard",
    "HoopSorter": "widgets.toys.hoop_sorter",
    "IllegalMove": "core.verdict",
    "InputError": "core.verdict",
    "Lesson": "widgets.course.lesson",
    "Polygon": "core.polygon",
    "PolygonCapture": "widgets.boards.polygon_board",
    "PolygonGame": "games.polygon_game",
    "Replay": "widgets.teacher.replay",
    "Settings": "core.settings",
    "StepThrough": "widgets.course.step_through",
    "Verdict": "core.verdict",
    "WrittenFraction": "core.written",
    "check_answer": "core.answers",
    "check_statement": "core.answers",
    "explain": "tutor.explain",
    "load": "games.saves",
    "parse_fraction": "core.fraction_text",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__


if "IPython" in sys.modules:
    # Polygons, verdicts and games lie below the drawing layer, so they cannot draw themselves.
    import_module(f"{__name__}.drawing.notebook").teach_notebook()
