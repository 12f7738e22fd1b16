"""What an actor may ask for. No command carries a throw of the dice or a verdict: the session makes those."""

from ..core.errors import InputError
from ..core.fractions.written import WrittenFraction
from ..core.geometry.properties import Property
from ..core.inputs import any_whole_number
from ..core.messages import _
from ..core.rules.cards import Card
from ..core.values import Value
from ..games.storage.plain_data import from_data, to_data


class Command(Value):
    pass


# Games and exercises.


class AskHint(Command):
    pass


# Either game.


class Undo(Command):
    pass


class FinishGame(Command):
    pass


class CarryOn(Command):
    """The news has been read."""


class LetComputerPlay(Command):
    """One action. A browser sends this when its pupil has had time to read."""

    shows_first: bool = False
    """Whether a move is first laid out as a draft, to be played the next time."""


class ShowMoment(Command):
    """Starts the review, or moves about in it."""

    place: int = 0


class TryMoment(Command):
    pass


class LeaveReview(Command):
    pass


# Fraction Capture.


class RollDice(Command):
    pass


class EnterRoll(Command):
    first: int
    second: int


class ChooseFraction(Command):
    fraction: WrittenFraction


class Shade(Command):
    square: int
    count: int


class ClearShading(Command):
    pass


class Confirm(Command):
    sentence: str = ""


class PassTurn(Command):
    anyway: bool = False


# Polygon Capture.


class DrawCards(Command):
    pass


class EnterCards(Command):
    angle: Card
    side: Card | None


class SayNothingFits(Command):
    pass


class DrawExtraCard(Command):
    kind: str
    real_card: Card | None = None


class NameProperties(Command):
    """A side property for Wild, or an angle and a side property for Steal."""

    properties: tuple[Property, ...]


class Tick(Command):
    letter: str
    ticked: bool = True


class TakeTicked(Command):
    pass


class ChallengePolygon(Command):
    letter: str


class AcceptTaking(Command):
    pass


# Exercises.


class Pencil(Command):
    """An answer that is not ready to be marked."""

    answer: object


class GiveAnswer(Command):
    answer: object


class AskWhy(Command):
    pass


class DoNotKnow(Command):
    """Passes over a question of a unit's check."""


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
