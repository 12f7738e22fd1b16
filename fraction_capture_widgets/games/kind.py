"""The one interface through which a game answers for itself."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from ..core.messages import Message, Text
from ..core.rules.interface import Action, Rules
from ..core.values import Value
from .chance import Chance
from .coaching import Moment, News, Why
from .log import GameStep, Tried
from .match import AnyMatch
from .storage.code_digits import DigitReader, DigitWriter
from .storage.documents import Document


class GameKind(Value):
    """Each function is given only this game's own rules and matches."""

    name: str
    title: Message
    actions: Mapping[str, type[Action]]
    """By the names that a saved log gives them."""

    rules_in_brief: Callable[[Any], list[Message]]
    warnings: Callable[[Any], Iterator[Message]]
    """Of what would make these rules play badly."""

    narrate: Callable[[AnyMatch, int], Text]
    """What happened in one step. It never gives away a wrong or missed polygon."""
    news: Callable[[AnyMatch, int], News]
    why: Callable[[AnyMatch, int], Why | None]
    """What there is to explain about one step, with nothing given away that the board has not said."""
    moments: Callable[[AnyMatch, Collection[int]], Iterator[tuple[float, Moment]]]
    """These players' good moves and missed captures, each with how much it is worth another look."""
    why_mistaken: Callable[[Any, GameStep[Any], Tried], Why | None]
    """About what was wrongly tried just before this step. If that is not known, about what was right there."""
    computer_choice: Callable[[str, AnyMatch, Chance], Action]
    """The next action, at this level."""
    play: Callable[[AnyMatch, Action], object]
    """Play an action, and any that follow from it with nobody to choose them."""
    rethrow: Callable[[AnyMatch, Action], Action]
    """For a roll or a draw, what the match's own chance gives there. Any other action comes back as it is."""

    rules_to_data: Callable[[Any], Document]
    rules_from_data: Callable[[Document], Rules[Any]]
    put_digits: Callable[[DigitWriter, Any], None]
    """Raises ValueError for rules that a class code cannot carry."""
    take_digits: Callable[[DigitReader], Rules[Any]]
