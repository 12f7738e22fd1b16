"""Fraction Capture and Polygon Capture as Jupyter boards, with lessons that say why.

Names load on first use, so that a board does not wait for SymPy and a script does not load widgets.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .core.errors import CaptureError as CaptureError
    from .core.errors import InputError as InputError
    from .core.fractions.written import WrittenFraction as WrittenFraction
    from .core.geometry.polygon import Polygon as Polygon
    from .core.settings import Settings as Settings
    from .exercises.public import kinds as kinds
    from .exercises.public import questions as questions
    from .explanations.explain import explain as explain
    from .games.public.computer import Computer as Computer
    from .games.public.fraction_game import FractionGame as FractionGame
    from .games.public.loading import load as load
    from .games.public.polygon_game import PolygonGame as PolygonGame
    from .language.checks import check_answer as check_answer
    from .language.checks import check_statement as check_statement
    from .language.checks import check_work as check_work
    from .language.numbers import fraction_in_words as fraction_in_words
    from .language.numbers import parse_fraction as parse_fraction
    from .language.verdicts import IllegalMove as IllegalMove
    from .language.verdicts import Verdict as Verdict
    from .widgets.boards.playable import FractionCapture as FractionCapture
    from .widgets.boards.playable import PolygonCapture as PolygonCapture
    from .widgets.explainer import Explainer as Explainer
    from .widgets.lessons.lesson import Lesson as Lesson
    from .widgets.lessons.step_through import StepThrough as StepThrough
    from .widgets.live.starter import ClassStarter as ClassStarter
    from .widgets.runtime.languages.reader import use_language as use_language
    from .widgets.sets.set_builder import SetBuilder as SetBuilder
    from .widgets.teacher.class_report import ClassReport as ClassReport
    from .widgets.teacher.designer import GameDesigner as GameDesigner
    from .widgets.teacher.replay import Replay as Replay
    from .widgets.toys.dice_experiment import DiceExperiment as DiceExperiment
    from .widgets.toys.family_tree import FamilyTree as FamilyTree
    from .widgets.toys.fraction_wall import FractionWall as FractionWall
    from .widgets.toys.geoboard import Geoboard as Geoboard
    from .widgets.toys.hoop_sorter import HoopSorter as HoopSorter
    from .widgets.toys.number_line import NumberLine as NumberLine
    from .widgets.toys.pieces.widget import FractionPieces as FractionPieces
    from .widgets.toys.shape_lab.widget import ShapeLab as ShapeLab

_HOMES = {
    "CaptureError": "core.errors",
    "ClassReport": "widgets.teacher.class_report",
    "ClassStarter": "widgets.live.starter",
    "Computer": "games.public.computer",
    "DiceExperiment": "widgets.toys.dice_experiment",
    "Explainer": "widgets.explainer",
    "FamilyTree": "widgets.toys.family_tree",
    "FractionCapture": "widgets.boards.playable",
    "FractionGame": "games.public.fraction_game",
    "FractionPieces": "widgets.toys.pieces.widget",
    "FractionWall": "widgets.toys.fraction_wall",
    "GameDesigner": "widgets.teacher.designer",
    "Geoboard": "widgets.toys.geoboard",
    "HoopSorter": "widgets.toys.hoop_sorter",
    "IllegalMove": "language.verdicts",
    "InputError": "core.errors",
    "Lesson": "widgets.lessons.lesson",
    "NumberLine": "widgets.toys.number_line",
    "Polygon": "core.geometry.polygon",
    "PolygonCapture": "widgets.boards.playable",
    "PolygonGame": "games.public.polygon_game",
    "Replay": "widgets.teacher.replay",
    "SetBuilder": "widgets.sets.set_builder",
    "Settings": "core.settings",
    "ShapeLab": "widgets.toys.shape_lab.widget",
    "StepThrough": "widgets.lessons.step_through",
    "Verdict": "language.verdicts",
    "WrittenFraction": "core.fractions.written",
    "check_answer": "language.checks",
    "check_statement": "language.checks",
    "check_work": "language.checks",
    "explain": "explanations.explain",
    "fraction_in_words": "language.numbers",
    "kinds": "exercises.public",
    "load": "games.public.loading",
    "parse_fraction": "language.numbers",
    "questions": "exercises.public",
    "use_language": "widgets.runtime.languages.reader",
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
    import_module(f"{__name__}.drawing.notebook").teach_notebook(
        lambda: import_module(f"{__name__}.widgets.runtime.languages.reader").notebooks_reader
    )
