"""The ways to answer. A kind of question takes one, and so gets its marking, its controls and its place on paper."""

from ..question import asking_about
from .built import BuildIt
from .chosen import YES_NO, ChooseIt, Order, OrderIt, Places, SortIt
from .pictured import Dots, PlotIt, PointIt, ShadeIt
from .puzzle import Puzzle
from .typed import YOUR_ANSWER, CountIt, TypeIt
from .unmarked import Predict, WriteIt

__all__ = [
    "YES_NO",
    "YOUR_ANSWER",
    "BuildIt",
    "ChooseIt",
    "CountIt",
    "Dots",
    "Order",
    "OrderIt",
    "Places",
    "PlotIt",
    "PointIt",
    "Predict",
    "Puzzle",
    "ShadeIt",
    "SortIt",
    "TypeIt",
    "WriteIt",
    "asking_about",
]
