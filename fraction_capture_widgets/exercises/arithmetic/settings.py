"""Where stories happen. A question keeps its setting's place in one of these lists, so add only at the ends."""

from typing import NamedTuple

from ...core.messages import Text, _, ngettext
from ..people import NAMES, with_a_partner


class Telling(NamedTuple):
    situation: Text
    question: Text
    about_the_rest: Text
    """Another question, on what is left."""


def of_one_whole(who: int, a: object, b: object, *, subtracts: bool) -> tuple[Text, ...]:
    """For amounts, and an answer, that are no more than one whole."""
    name, other = with_a_partner(who)
    if subtracts:
        return (
            _(
                "{a} of a cake is on a plate. {name} gives away {b} of the whole cake. How much of the cake is left?",
                name=name,
                a=a,
                b=b,
            ),
            _(
                "{name} has read {a} of a book. {other} has read {b} of the same book. "
                "How much more of the book has {name} read?",
                name=name,
                other=other,
                a=a,
                b=b,
            ),
            _("A jug is {a} full. {name} pours out {b} of a full jug. How full is the jug now?", name=name, a=a, b=b),
        )
    return (
        _(
            "{name} eats {a} of a pizza. {other} eats {b} of the same pizza. How much of the pizza do they eat in all?",
            name=name,
            other=other,
            a=a,
            b=b,
        ),
        _(
            "{name} paints {a} of a fence before lunch, and {b} of the fence after lunch. How much of it is painted?",
            name=name,
            a=a,
            b=b,
        ),
        _(
            "{name} plants beans in {a} of a garden, and carrots in {b} of the garden. How much of it is planted?",
            name=name,
            a=a,
            b=b,
        ),
    )


def measured(who: int, a: object, b: object, *, subtracts: bool) -> tuple[Text, ...]:
    """For amounts up to a few wholes."""
    name, other = with_a_partner(who)
    if subtracts:
        return (
            _("{name} has {a} kg of flour, and uses {b} kg for bread. How many kg are left?", name=name, a=a, b=b),
            _("A string is {a} m long. {name} cuts off {b} m. How long is the string now?", name=name, a=a, b=b),
            _("A path is {a} km long. {name} has walked {b} km of it. How far is there to go?", name=name, a=a, b=b),
            _(
                "{name} rides a bike for {a} km. {other} rides for {b} km. How much farther does {name} ride?",
                name=name,
                other=other,
                a=a,
                b=b,
            ),
        )
    return (
        _("{name} walks {a} km to a park, and then {b} km to a lake. How far is that in all?", name=name, a=a, b=b),
        _("{name} buys {a} kg of apples and {b} kg of pears. How many kg is that in all?", name=name, a=a, b=b),
        _(
            "{name} makes a paper chain {a} m long. {other} adds {b} m to it. How long is the chain now?",
            name=name,
            other=other,
            a=a,
            b=b,
        ),
        _("{name} has a vine that is {a} m long. It grows {b} m more. How long is it now?", name=name, a=a, b=b),
    )


def compared(who: int, a: object, b: object) -> tuple[Telling, ...]:
    """Each says that the two wholes are the same size."""
    name, other = with_a_partner(who)
    return (
        Telling(
            _(
                "Two pizzas are the same size. {name} eats {a} of one. {other} eats {b} of the other.",
                name=name,
                other=other,
                a=a,
                b=b,
            ),
            _("Who eats more?"),
            _("Who has more pizza left?"),
        ),
        Telling(
            _(
                "{name} has read {a} of a book. {other} has read {b} of the same book.",
                name=name,
                other=other,
                a=a,
                b=b,
            ),
            _("Who has read more?"),
            _("Who has more left to read?"),
        ),
        Telling(
            _(
                "{name} and {other} are in the same race. {name} has run {a} of it, and {other} has run {b} of it.",
                name=name,
                other=other,
                a=a,
                b=b,
            ),
            _("Who has run farther?"),
            _("Who has farther to go?"),
        ),
        Telling(
            _(
                "Two full bottles are the same size. {name} drinks {a} of one. {other} drinks {b} of the other.",
                name=name,
                other=other,
                a=a,
                b=b,
            ),
            _("Who drinks more?"),
            _("Who has more left to drink?"),
        ),
    )


def repeated(who: int, count: int, a: object) -> tuple[Text, ...]:
    name = NAMES[who]
    return (
        ngettext(
            "{name} walks {a} km each day. How far is that in {count} day?",
            "{name} walks {a} km each day. How far is that in {count} days?",
            count,
            name=name,
            a=a,
        ),
        ngettext(
            "{name} fills {count} bag with {a} kg of rice. How many kg is that in all?",
            "{name} fills {count} bags with {a} kg of rice each. How many kg is that in all?",
            count,
            name=name,
            a=a,
        ),
        ngettext(
            "{name} cuts {count} ribbon, {a} m long. How long is it in all?",
            "{name} cuts {count} ribbons. Each is {a} m long. How long are they in all?",
            count,
            name=name,
            a=a,
        ),
        ngettext(
            "One lap of a park is {a} km. {name} rides {count} lap. How far is that?",
            "One lap of a park is {a} km. {name} rides {count} laps. How far is that?",
            count,
            name=name,
            a=a,
        ),
    )


def shared(who: int, count: int, a: object) -> tuple[Telling, ...]:
    name = NAMES[who]
    return (
        Telling(
            ngettext(
                "{name} has {count} marble, and {a} of it is blue.",
                "{name} has {count} marbles, and {a} of them are blue.",
                count,
                name=name,
                a=a,
            ),
            _("How many marbles are blue?"),
            _("How many marbles are not blue?"),
        ),
        Telling(
            ngettext(
                "{name} has {count} sticker, and gives away {a} of it.",
                "{name} has {count} stickers, and gives away {a} of them.",
                count,
                name=name,
                a=a,
            ),
            _("How many stickers are given away?"),
            _("How many stickers are left?"),
        ),
        Telling(
            ngettext(
                "{name} plants {count} seed, and {a} of it grows.",
                "{name} plants {count} seeds, and {a} of them grow.",
                count,
                name=name,
                a=a,
            ),
            _("How many seeds grow?"),
            _("How many seeds do not grow?"),
        ),
        Telling(
            ngettext(
                "{name} finds {count} shell, and {a} of it is white.",
                "{name} finds {count} shells, and {a} of them are white.",
                count,
                name=name,
                a=a,
            ),
            _("How many shells are white?"),
            _("How many shells are not white?"),
        ),
    )
