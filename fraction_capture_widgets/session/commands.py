"""What an actor may ask for. No command carries a throw of the dice or a verdict: the session makes those."""

from dataclasses import dataclass

from ..core.errors import InputError
from ..core.fractions.written import WrittenFraction
from ..core.geometry.properties import Property
from ..core.inputs import any_whole_number
from ..core.messages import _
from ..core.rules.cards import Card
from ..games.storage.plain_data import from_data, to_data


@dataclass(frozen=True)
class Command:
    pass


# Games and exercises.


@dataclass(frozen=True)
class AskHint(Command):
    pass


# Either game.


@dataclass(frozen=True)
class Undo(Command):
    pass


@dataclass(frozen=True)
class FinishGame(Command):
    pass


@dataclass(frozen=True)
class CarryOn(Command):
    """The news has been read."""


@dataclass(frozen=True)
class LetComputerPlay(Command):
    """One action. A browser sends this when its pupil has had time to read."""


@dataclass(frozen=True)
class ShowMoment(Command):
    """Starts the review, or moves about in it."""

    place: int = 0


@dataclass(frozen=True)
class TryMoment(Command):
    pass


@dataclass(frozen=True)
class LeaveReview(Command):
    pass


# Fraction Capture.


@dataclass(frozen=True)
class RollDice(Command):
    pass


@dataclass(frozen=True)
class EnterRoll(Command):
    first: int
    second: int


@dataclass(frozen=True)
class ChooseFraction(Command):
    fraction: WrittenFraction


@dataclass(frozen=True)
class Shade(Command):
    square: int
    count: int


@dataclass(frozen=True)
class ClearShading(Command):
    pass


@dataclass(frozen=True)
class Confirm(Command):
    sentence: str = ""


@dataclass(frozen=True)
class PassTurn(Command):
    anyway: bool = False


# Polygon Capture.


@dataclass(frozen=True)
class DrawCards(Command):
    pass


@dataclass(frozen=True)
class EnterCards(Command):
    angle: Card
    side: Card | None


@dataclass(frozen=True)
class SayNothingFits(Command):
    pass


@dataclass(frozen=True)
class DrawExtraCard(Command):
    kind: str
    real_card: Card | None = None


@dataclass(frozen=True)
class NameProperties(Command):
    """A side property for Wild, or an angle and a side property for Steal."""

    properties: tuple[Property, ...]


@dataclass(frozen=True)
class Tick(Command):
    letter: str
    ticked: bool = True


@dataclass(frozen=True)
class TakeTicked(Command):
    pass


@dataclass(frozen=True)
class ChallengePolygon(Command):
    letter: str


@dataclass(frozen=True)
class AcceptTaking(Command):
    pass


# Exercises.


@dataclass(frozen=True)
class Pencil(Command):
    """An answer that is not ready to be marked."""

    answer: object


@dataclass(frozen=True)
class GiveAnswer(Command):
    answer: object


@dataclass(frozen=True)
class AskWhy(Command):
    pass


@dataclass(frozen=True)
class NextQuestion(Command):
    pass


def checked(command: Command) -> Command:
    """Through plain data, so that a command from a program is held to the same types as one from a network."""
    for name, value in vars(command).items():
        if type(value) is int:
            any_whole_number(value, name)
    try:
        return from_data(type(command), to_data(command))
    except InputError as error:
        raise InputError(_("Cannot use that command: {cause}", cause=error.reason)) from None
