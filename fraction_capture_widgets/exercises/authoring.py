"""Makes a fixed question from what a teacher typed, or says what is wrong with it."""

from contextlib import suppress
from typing import Any

from ..core import limits
from ..core.errors import InputError
from ..core.fractions import answers
from ..core.fractions.expressions import Comparison, Sum
from ..core.fractions.from_sympy import is_sympy
from ..core.fractions.reading import as_number
from ..core.fractions.statements import read_statement
from ..core.fractions.written import WrittenFraction
from ..core.geometry.polygon import Polygon
from ..core.inputs import items, one_of
from ..core.messages import Text, _, quoted, sentences
from .fixed import OwnChoice, OwnNumber, OwnPrediction, OwnWriting
from .forms.chosen import place_among
from .question import as_typed

_MOST_PICTURES, _MOST_WHOLES = 4, 4


def own_number(
    text: object,
    answer: object,
    working: object = None,
    form: object = "any",
    why: object = None,
    pictures: object = (),
) -> OwnNumber:
    key, wanted = as_number(answer), one_of(form, "form", answers.FORMS)
    if not (fits := answers.judge_answer(str(key), str(key), wanted)):
        raise InputError(sentences(_("The answer is not in the form that it asks for."), fits.message))
    worked = None
    if working is not None:
        read = _true_working(working)
        if not isinstance(read, Sum) and any(link.sign != "=" for link in read):
            raise InputError(_("working must lead to the answer, like 3/4 + 1/2."))
        worked = read if isinstance(read, Sum) else read[0].left
        _refuse_contradiction(worked, key)
    return OwnNumber(
        answer=str(key), sum=as_typed(str(worked or "")), wanted_form=wanted, why=_why(why), **_asking(text, pictures)
    )


def own_choice(
    text: object, options: object, answer: object, working: object = None, why: object = None, pictures: object = ()
) -> OwnChoice:
    offered = _options(options)
    key, statement = place_among(offered, answer), ""
    if working is not None:
        statement = _statement_for(_true_working(working), offered, key)
    return OwnChoice(options=offered, answer=key, statement=statement, why=_why(why), **_asking(text, pictures))


def own_prediction(text: object, options: object, pictures: object = ()) -> OwnPrediction:
    return OwnPrediction(options=_options(options), **_asking(text, pictures))


def own_writing(text: object, pictures: object = ()) -> OwnWriting:
    return OwnWriting(**_asking(text, pictures))


def _true_working(working: object) -> Sum | tuple[Comparison, ...]:
    read = read_statement(working)
    if isinstance(read, Sum):
        return read
    if not isinstance(read, tuple):
        raise InputError(_("working must be something to work out, like 3/4 + 1/2, or a true statement."))
    if not (verdict := answers.judge_links(read)):
        raise InputError(sentences(_("The working has a mistake in it."), verdict.message))
    return read


def _refuse_contradiction(worked: Sum, key: object) -> None:
    if worked.value != as_number(str(key)).value:
        raise InputError(
            _("The answer is given as {key}, but {working} is {value}.", key=key, working=worked, value=worked.value)
        )


def _statement_for(read: Sum | tuple[Comparison, ...], offered: tuple[str, ...], key: int) -> str:
    if not isinstance(read, Sum):
        with suppress(InputError):
            as_number(offered[key])
            if all(link.sign == "=" for link in read) and not read[0].left.number:
                read = read[0].left
    if not isinstance(read, Sum):
        return as_typed(str(read[0].left) + "".join(f" {link.sign} {link.right}" for link in read))
    _refuse_contradiction(read, offered[key])
    return as_typed(f"{read} = {offered[key]}")


def _words(given: object, what: Text, most: int = limits.WRITTEN_LENGTH) -> str:
    if not isinstance(given, str) or not given.strip():
        raise InputError(_("{what} must be some words, not {value}.", what=what, value=quoted(given)))
    if len(given) > most:
        raise InputError(_("{what} is too long. Use at most {most} characters.", what=what, most=most))
    return " ".join(given.split()).encode(errors="replace").decode()


def _why(given: object) -> str:
    return "" if given is None else _words(given, "why")


def _options(given: object) -> tuple[str, ...]:
    listed = items(given, _("The choices"), limits.OPTIONS)
    offered = tuple(
        _words(each if isinstance(each, str) else str(as_number(each)), _("A choice"), limits.TYPED_LENGTH)
        for each in listed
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
