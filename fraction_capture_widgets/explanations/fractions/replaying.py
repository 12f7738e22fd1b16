"""Replays a mistake with the pupil's own numbers, beside a picture that disagrees."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from ...core.errors import InputError
from ...core.fractions import mistakes
from ...core.fractions.asking import question_about
from ...core.fractions.expressions import Product, Sum, sign_between
from ...core.fractions.statements import read_statement
from ...core.fractions.written import TypedNumber, WrittenFraction, over
from ...core.messages import Text, _, sentences
from ...drawing.fractions.amounts import Bar, bar, bars
from ...drawing.scene import Scene
from ..explanation import Step
from ..notation.expressions import added, changed, divided, fraction, minus, times
from ..steps import step
from .products import is_shared_out, product_picture
from .signs import in_the_shading
from .sums import common_denominator


def replay(question: Sum, answer: TypedNumber, caption: Text = "") -> Step:
    """For a wrong answer. It shows the amount that was asked for, and does not name it."""
    misconception = mistakes.in_working(question, answer)
    picture = disagreeing(question, answer, caption)
    look = _how_they_differ(question, answer) if picture else None
    match question.terms:
        case [Product(negative=False) as product] if is_shared_out(product) and (groups := product_picture(product)):
            picture, look = (
                groups,
                _("Count how many are in the shaded groups. You will not get {answer}.", answer=answer),
            )
    if not misconception:
        return Step(look or "", picture=picture)
    text = sentences(question_about(misconception, question, answer), look)
    if (route := _route(question, answer, misconception)) is None:
        return Step(text, picture=picture)
    return replace(step(text, route, "=", answer, picture), label=_("The mistake:"))


def disagreeing(question: Sum, answer: TypedNumber, caption: Text) -> Scene | None:
    if min(question.value, answer.value) < 0:
        return None
    asked = _bar_of(question)._replace(caption=str(question), is_named=False)
    return bars(asked, bar(answer.improper, caption=caption or ("" if answer.form == "fraction" else str(answer))))


def _bar_of(question: Sum) -> Bar:
    terms = question.terms
    parts = [term.improper for term in terms]
    if isinstance(product := terms[0], Product) and len(terms) == 1:
        return bar(over(question.value, 1) if question.value.denominator == 1 else product.improper)
    if not any(term.negative for term in terms):
        return Bar(tuple(parts))
    size, removed = common_denominator(parts), sum(term.improper.value for term in terms if term.negative)
    return Bar((over(question.value, size),), removed=over(Fraction(removed), size))


def _how_they_differ(question: Sum, answer: TypedNumber) -> Text:
    is_close = 40 * abs(question.value - answer.value) < max(question.value, answer.value, Fraction(1))
    if is_close:
        return _("The bars are very close, but they are not the same length.")
    return in_the_shading(answer, sign_between(answer.value, question.value), question)


def _route(question: Sum, answer: TypedNumber, misconception: str) -> object:
    """How that mistake gets to this answer. None if there is nothing to see in it."""
    given = question.number
    if given and given.form == answer.form == "fraction":
        return _renamed(given.part, answer.part, misconception)
    faulty = mistakes.procedure_behind(question, answer)
    with suppress(InputError):  # Its numbers may have grown past what can be read.
        route = read_statement(faulty.working) if faulty and faulty.misconception == misconception else None
        # 1 + 1/5 = 1 1/5 shows no mistake, unless the mistake was to add.
        written = str(route) if misconception == "other_operation" else str(route).replace(" + ", " ")
        if isinstance(route, Sum) and written != str(answer) and route.value == answer.value:
            return route
    return None


def _renamed(given: WrittenFraction, answer: WrittenFraction, misconception: str) -> object:
    def part(was: int, now: int) -> object:
        if was == now:
            return was
        if misconception == "adds_to_make_equivalent":
            return added([was, changed(now - was) if now > was else minus(changed(was - now))])
        return times(was, changed(now // was)) if now > was else divided(was, changed(was // now))

    if misconception == "inverts_fraction":
        return None
    return fraction(part(given.numerator, answer.numerator), part(given.denominator, answer.denominator))
