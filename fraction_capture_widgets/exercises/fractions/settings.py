"""Where stories happen. A saved question knows its setting by place, so add new settings only at the end."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.fractions.written import WrittenFraction
from ...core.messages import Text, _, ngettext
from ...games.chance import Chance
from ..scope import pick


def some_setting(chance: Chance, ranges: Sequence[tuple[int, int]], *sizes: int) -> int:
    """One in which so many pieces make sense."""
    return pick(chance, (place for place, (low, high) in enumerate(ranges) if low <= min(sizes) <= max(sizes) <= high))


class Sharing(NamedTuple):
    cut: Text
    cut_unsaid: Text
    takes: Text
    leaves: Text
    asks: Text
    asks_rest: Text


SHARING_SIZES = (2, 12), (2, 12), (2, 24), (4, 100), (2, 12)


def sharing(setting: int, name: Text, taken: WrittenFraction) -> Sharing:
    size, count, left = taken.denominator, taken.numerator, taken.denominator - taken.numerator
    return (
        Sharing(
            _("A pizza is cut into {size} equal slices.", size=size),
            _("A pizza is cut into equal slices."),
            ngettext("{name} hands out {count} slice.", "{name} hands out {count} slices.", count, name=name),
            ngettext("{count} slice is left.", "{count} slices are left.", left),
            _("What fraction of the pizza does {name} hand out?", name=name),
            _("What fraction of the pizza is left?"),
        ),
        Sharing(
            _("A ribbon is cut into {size} equal pieces.", size=size),
            _("A ribbon is cut into equal pieces."),
            ngettext("{name} uses {count} piece.", "{name} uses {count} pieces.", count, name=name),
            ngettext("{count} piece is left.", "{count} pieces are left.", left),
            _("What fraction of the ribbon does {name} use?", name=name),
            _("What fraction of the ribbon is left?"),
        ),
        Sharing(
            _("A garden is split into {size} equal plots.", size=size),
            _("A garden is split into equal plots."),
            ngettext("{name} plants beans in {count} plot.", "{name} plants beans in {count} plots.", count, name=name),
            ngettext("The other plot has no beans.", "The other {count} plots have no beans.", left),
            _("What fraction of the garden has beans?"),
            _("What fraction of the garden has no beans?"),
        ),
        Sharing(
            _("A fence has {size} boards, all the same size.", size=size),
            _("The boards of a fence are all the same size."),
            ngettext("{name} paints {count} board.", "{name} paints {count} boards.", count, name=name),
            ngettext("{count} board is not painted.", "{count} boards are not painted.", left),
            _("What fraction of the fence is painted?"),
            _("What fraction of the fence is not painted?"),
        ),
        Sharing(
            _("A flag has {size} equal stripes.", size=size),
            _("A flag is made of equal stripes."),
            ngettext("{name} paints {count} stripe green.", "{name} paints {count} stripes green.", count, name=name),
            ngettext("The other stripe stays white.", "The other {count} stripes stay white.", left),
            _("What fraction of the flag is green?"),
            _("What fraction of the flag is not green?"),
        ),
    )[setting]


MATCHING_SIZES = (2, 12), (2, 24), (2, 24), (2, 100)


def matching(setting: int, first: Text, second: Text, given: WrittenFraction, size: int) -> Text:
    return (
        _(
            "{first} eats {given} of a small pizza. {second} has a pizza of the same size, cut into {size} equal "
            "slices. How many slices must {second} eat to have the same amount?",
            first=first,
            given=given,
            second=second,
            size=size,
        ),
        _(
            "{first} uses {given} of a ribbon. {second} cuts a ribbon of the same length into {size} equal pieces. "
            "How many pieces must {second} use to match {first}?",
            first=first,
            given=given,
            second=second,
            size=size,
        ),
        _(
            "{first} has walked {given} of a trail. The trail is marked off in {size} equal parts. "
            "How many of those parts has {first} walked?",
            first=first,
            given=given,
            size=size,
        ),
        _(
            "{first} wants to paint {given} of a wall. The wall is made of {size} equal squares. "
            "How many squares must {first} paint?",
            first=first,
            given=given,
            size=size,
        ),
    )[setting]


PROGRESS_SIZES = (3, 24), (2, 12), (2, 24), (6, 100), (2, 20)


def progress(setting: int, name: Text, done: WrittenFraction) -> Text:
    count, size = done.numerator, done.denominator
    return (
        _("{name} has read {count} of the {size} pages in a comic.", name=name, count=count, size=size),
        _("{name} has run {count} of the {size} laps in a race.", name=name, count=count, size=size),
        _("{name} has watered {count} of the {size} plants on a shelf.", name=name, count=count, size=size),
        _("{name} has used {count} of the {size} stickers in a pack.", name=name, count=count, size=size),
        _("{name} has solved {count} of the {size} puzzles on a page.", name=name, count=count, size=size),
    )[setting]


class Filling(NamedTuple):
    cut: Text
    has_pieces: Text
    has_wholes: Text
    gets_more: Text
    asks: Text


FILLING_SIZES = (2, 8), (3, 12), (4, 100), (2, 4)


def filling(setting: int, name: Text, size: int, count: int, amount: object) -> Filling:
    """Both the count and the amount are more than 1."""
    return (
        Filling(
            _("Some oranges are each cut into {size} equal pieces.", size=size),
            _("{name} puts {count} pieces on a plate.", name=name, count=count),
            _("{name} puts {amount} oranges on a plate.", name=name, amount=amount),
            _("Then {name} adds {count} more pieces.", name=name, count=count),
            _("How many oranges does that make in all?"),
        ),
        Filling(
            _("At a party, each pizza is cut into {size} equal slices.", size=size),
            _("{name} serves {count} slices.", name=name, count=count),
            _("{name} serves {amount} pizzas.", name=name, amount=amount),
            _("Then {name} serves {count} more slices.", name=name, count=count),
            _("How many pizzas is that in all?"),
        ),
        Filling(
            _("A full sheet has {size} stickers.", size=size),
            _("{name} has {count} stickers.", name=name, count=count),
            _("{name} has {amount} sheets of stickers.", name=name, amount=amount),
            _("Then {name} gets {count} more stickers.", name=name, count=count),
            _("How many sheets is that in all?"),
        ),
        Filling(
            _("It takes {size} scoops to fill a cup.", size=size),
            _("{name} pours {count} scoops of rice into a pot.", name=name, count=count),
            _("{name} pours {amount} cups of rice into a pot.", name=name, amount=amount),
            _("Then {name} adds {count} more scoops.", name=name, count=count),
            _("How many cups of rice are in the pot?"),
        ),
    )[setting]
