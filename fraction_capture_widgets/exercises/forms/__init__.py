"""The ways to answer. A kind of question takes one, and so gets its marking, its controls and its place on paper."""

from ..question import asking_about
from .built import BuildIt
from .chosen import YES_NO, ChooseIt, Order, OrderIt, Places, SortIt
from .pictured import Dots, PlotIt, PointIt, ShadeIt
from .puzzle import Puzzle
from .reasoned import ChooseAReason, ChooseASentence, Reason
from .signs import SIGNS, ChooseTheSign, behind_sign
from .typed import YOUR_ANSWER, CountIt, TypeIt
from .unmarked import Predict, WriteIt

__all__ = [
    "SIGNS",
    "YES_NO",
    "YOUR_ANSWER",
    "BuildIt",
    "ChooseAReason",
    "ChooseASentence",
    "ChooseIt",
    "ChooseTheSign",
    "CountIt",
    "Dots",
    "Order",
    "OrderIt",
    "Places",
    "PlotIt",
    "PointIt",
    "Predict",
    "Puzzle",
    "Reason",
    "ShadeIt",
    "SortIt",
    "TypeIt",
    "WriteIt",
    "asking_about",
    "behind_sign",
]
