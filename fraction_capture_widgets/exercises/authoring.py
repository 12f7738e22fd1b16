"""Makes a fixed question from what a teacher typed, or says what is wrong with it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import Any

from ..core import limits
from ..core.errors import InputError
from ..core.fractions import answers
from ..core.fractions.expressions import RELATIONS, Comparison, Sum, shown
from ..core.fractions.from_sympy import is_sympy
from ..core.fractions.reading import as_number
from ..core.fractions.statements import read_statement
from ..core.fractions.written import TypedNumber, WrittenFraction
from ..core.geometry.polygon import Polygon
from ..core.inputs import items, one_of
from ..core.messages import Text, _, listed, quoted, sentences
from ..core.misconceptions import MISCONCEPTIONS
from ..core.typed.asked_unit import units_in
from ..explanations.fractions.statements import chain_text
from .fixed import OwnChoice, OwnNumber, OwnPrediction, OwnWriting
from .forms.chosen import place_among
from .own_words import amounts_in, asks_for_more, with_a_gap
from .question import OtherUnit, as_typed

_MOST_PICTURES, _MOST_WHOLES = 4, 4
_WORKING = _("The working must be something to work out, like 3/4 + 1/2, or a true statement.")
_RIGHT_IS_NO_MISTAKE = _("The right answer cannot be one of the mistakes.")


def own_number(
    text: object,
    answer: object,
    working: object = None,
    form: object = "any",
    why: object = None,
    pictures: object = (),
    hint: object = None,
    mistakes: object = None,
) -> OwnNumber:
    asked, wanted = _asking(text, pictures), one_of(form, "form", answers.FORMS)
    key = _key(answer, asked["text"])
    if not (fits := answers.judge_answer(str(key), str(key), wanted)):
        cause, or_else = _("The answer is not in the form that it asks for."), _("Or accept another form.")
        raise InputError(sentences(cause, fits.message, or_else))
    worked, gap = None, ""
    if working is not None:
        read = _true_working(working)
        if not isinstance(read, Sum) and any(link.sign != "=" for link in read):
            cause = _("This working only compares numbers.")
            raise InputError(sentences(cause, _("The working must lead to the answer, like 3/4 + 1/2.")))
        worked = read if isinstance(read, Sum) else read[0].left
        if worked.value != key.value:
            gap = "" if isinstance(read, Sum) else with_a_gap(as_typed(chain_text(read)), key, asked["text"])
            if not gap:
                raise _contradiction(worked, key.value, key)
            worked = None
    named = [(as_number(given), name) for given, name in _named_mistakes(mistakes)]
    if any(number.value == key.value for number, _name in named):
        raise InputError(_RIGHT_IS_NO_MISTAKE)
    asked |= {"mistakes": tuple((str(number), name) for number, name in named), **_help(why, hint)}
    return OwnNumber(answer=str(key), sum=as_typed(str(worked or "")), gap=gap, wanted_form=wanted, **asked)


def own_choice(
    text: object,
    options: object,
    answer: object,
    working: object = None,
    why: object = None,
    pictures: object = (),
    hint: object = None,
    mistakes: object = None,
) -> OwnChoice:
    asked, offered = _asking(text, pictures), _options(options)
    key, statement = place_among(offered, answer), ""
    if working is not None:
        read = _true_working(working)
        statement = _statement_for(read, offered, key)
        if not isinstance(read, Sum) and _is_wrong_end(asked["text"], read, offered, key):
            raise _contrary(statement, offered[key])
    named = tuple((place_among(offered, given), name) for given, name in _named_mistakes(mistakes))
    if key in dict(named):
        raise InputError(_RIGHT_IS_NO_MISTAKE)
    return OwnChoice(options=offered, answer=key, statement=statement, mistakes=named, **_help(why, hint), **asked)


def own_prediction(text: object, options: object, pictures: object = ()) -> OwnPrediction:
    return OwnPrediction(options=_options(options), **_asking(text, pictures))


def own_writing(text: object, pictures: object = ()) -> OwnWriting:
    return OwnWriting(**_asking(text, pictures))


def working_checks_key(question: OwnNumber | OwnChoice) -> bool:
    """Whether its working would have refused any other key."""
    if isinstance(question, OwnNumber):
        return bool(question.gap) or question.sum not in ("", question.answer)
    for other in question.wrong_answers():
        with suppress(InputError):
            own_choice(question.text, question.options, question.options[other], question.working)
            return False
    return True


def _key(answer: object, text: str) -> TypedNumber:
    """It may have its unit. Only the number is kept, so the question must tell the unit."""
    if isinstance(answer, str):
        question, typed = OwnNumber(text=text, answer=answer), answer
        try:
            answer = question.read_answer(typed)
        except OtherUnit as error:
            if question.unit or not (units := units_in(typed)):
                raise InputError(sentences(_("The answer is not in the question's unit."), error.reason)) from None
            cause = _("I cannot tell from the question that its answer is in {unit}.", unit=units[0].unit.name)
            advice = _("End it with “Give your answer in {unit}.” Or type just the number.", unit=units[0].unit.name)
            raise InputError(sentences(cause, advice)) from None
    with _blaming(_("The answer must be one number.")):
        return as_number(answer)


@contextmanager
def _blaming(advice: Text) -> Iterator[None]:
    """A question has several numbers, so an error says which one it is about."""
    try:
        yield
    except InputError as error:
        raise InputError(sentences(advice, error.reason)) from None


def _true_working(working: object) -> Sum | tuple[Comparison, ...]:
    with _blaming(_WORKING):
        read = read_statement(working)
    if isinstance(read, Sum):
        return read
    if not isinstance(read, tuple):
        raise InputError(_WORKING)
    if not (verdict := answers.judge_links(read)):
        raise InputError(sentences(_("The working has a mistake in it."), verdict.message))
    return read


def _contradiction(worked: Sum, value: Fraction, key: object, fitting: Sequence[str] = ()) -> InputError:
    cause = _("The answer is given as {key}, but {working} is {value}.", key=key, working=worked, value=worked.value)
    if worked.number:
        cause = _(
            "The answer is given as {key}, which is not equal to the {number} in the working.", key=key, number=worked
        )
    if fitting:
        return InputError(
            sentences(cause, _("Change the answer to {option}, or change the working.", option=fitting[0]))
        )
    advice = _("Change the answer, write working that comes to {key}, or leave the working out.", key=key)
    is_a_count = worked.number and value.denominator == 1 < worked.value.denominator
    example = _("For a part of an amount, write working like {sum}.", sum=shown("3/4 of 20")) if is_a_count else None
    return InputError(sentences(cause, advice, example))


def _contrary(statement: str, key: str) -> InputError:
    cause = _("The answer is given as {key}, but {working}.", key=key, working=shown(statement))
    return InputError(sentences(cause, _("Change the answer, or the working.")))


def _statement_for(read: Sum | tuple[Comparison, ...], offered: tuple[str, ...], key: int) -> str:
    """The working must not point to another option."""
    if isinstance(read, Sum):
        statement, worked = f"{read} = {read.value}", read
    else:
        statement, worked = chain_text(read), read[0].left
    if isinstance(read, Sum) or all(link.sign == "=" for link in read):
        amounts = amounts_in(offered)
        fitting = [option for option, amount in zip(offered, amounts, strict=True) if amount == worked.value]
        chosen = amounts[key]
        if chosen is not None and chosen != worked.value and (fitting or isinstance(read, Sum)):
            raise _contradiction(worked, chosen, offered[key], fitting)
        if len(fitting) > 1 and not worked.number:
            cause = _("{options} are equal, so more than one choice is right.", options=listed(fitting))
            raise InputError(sentences(cause, _("Keep just one of them.")))
    if not isinstance(read, Sum) and offered[key] in RELATIONS and offered[key] != read[0].sign:
        raise _contrary(statement, offered[key])
    return as_typed(statement)


def _is_wrong_end(text: str, links: tuple[Comparison, ...], offered: tuple[str, ...], key: int) -> bool:
    """Whether the question asks which is more, or less, and the working puts another option beyond the key."""
    is_more, amounts = asks_for_more(text, offered), amounts_in(offered)
    compared = {side.value for link in links for side in (link.left, link.right)} & set(amounts)
    return is_more is not None and amounts[key] in compared and amounts[key] != (max if is_more else min)(compared)


def _named_mistakes(given: object) -> list[tuple[object, str]]:
    if given is None:
        return []
    if not isinstance(given, dict) or len(given) > limits.OPTIONS:
        raise InputError(
            _("mistakes must be a dict of up to {most} wrong answers and their names.", most=limits.OPTIONS)
        )
    return [(answer, one_of(name, _("The name of a mistake"), MISCONCEPTIONS)) for answer, name in given.items()]


def _words(given: object, what: Text, most: int = limits.WRITTEN_LENGTH) -> str:
    if not isinstance(given, str) or not given.strip():
        raise InputError(_("{what} must be some words, not {value}.", what=what, value=quoted(given)))
    if len(given) > most:
        raise InputError(_("{what} is too long. Use at most {most} characters.", what=what, most=most))
    return " ".join(given.split()).encode(errors="replace").decode()


def _help(why: object, hint: object) -> dict[str, Any]:
    return {name: _words(given, name) for name, given in (("why", why), ("hint", hint)) if given is not None}


def _options(given: object) -> tuple[str, ...]:
    each_given = items(given, _("The choices"), limits.OPTIONS)
    offered = tuple(
        _words(each if isinstance(each, str) else str(as_number(each)), _("A choice"), limits.TYPED_LENGTH)
        for each in each_given
    )
    if len(set(offered)) != len(offered) or len(offered) < 2:
        raise InputError(_("Give two or more choices, all different."))
    return offered


def _asking(text: object, pictures: object) -> dict[str, Any]:
    things = items(pictures, "pictures", _MOST_PICTURES)
    is_shape = [isinstance(each, Polygon) or (is_sympy(each) and hasattr(type(each), "vertices")) for each in things]
    asked: dict[str, Any] = {"text": _words(text, _("The question"))}
    if all(is_shape):
        return asked | {"shapes": tuple(each if isinstance(each, Polygon) else Polygon(each) for each in things)}
    if any(is_shape):
        raise InputError(_("pictures must be all fractions, or all polygons."))
    return asked | {"amounts": tuple(map(_amount, things))}


def _amount(given: object) -> WrittenFraction:
    with _blaming(_("Each picture must be one number.")):
        amount = as_number(given).signed
    if not 0 <= amount.value <= _MOST_WHOLES or amount.denominator > 100:
        raise InputError(
            _(
                "A picture shows 0 to {most} wholes, in hundredths or larger, not {value}.",
                most=_MOST_WHOLES,
                value=amount,
            )
        )
    return amount
