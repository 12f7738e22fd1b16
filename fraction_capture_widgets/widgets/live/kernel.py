"""What a class runs in a pupil's kernel, before any lesson."""

import gc
import logging
import os
import sys
from importlib import import_module

import ipywidgets

from ...session.joined.link import ADDRESS, PUPIL, TOKEN
from ..lessons.page_state import PageState
from ..runtime.languages.reader import notebooks_reader
from ..runtime.layer import Layer
from ..runtime.presenter import logger

_PACKAGE = __name__.partition(".")[0]
_SLOW_TO_LOAD = ("widgets.lessons.practice", "widgets.lessons.experiment", "explanations.why", "explanations.explain")


def warm(layer_module: str) -> None:
    """Does now whatever a lesson would otherwise keep a pupil waiting for."""
    logger.addHandler(logging.StreamHandler(sys.__stderr__))  # The teacher's terminal, and not the pupil's page.
    Layer.load_from(layer_module)
    package = import_module(_PACKAGE)
    for name in _SLOW_TO_LOAD:
        import_module(f"{_PACKAGE}.{name}")
    package.explain("1/2 + 1/3")
    package.explain(package.Polygon([(0, 0), (2, 0), (0, 1)]), "a right angle")
    gc.freeze()


def begin(address: str, token: str, pupil: str, language: str) -> None:
    for widget in [each for each in gc.get_objects() if isinstance(each, ipywidgets.Box)]:
        widget.close()
    PageState.forget_all()
    notebooks_reader.choose(language)
    os.environ.update({ADDRESS: address, TOKEN: token, PUPIL: pupil})
