"""Makes a fixed question from what a teacher typed, or says what is wrong with it."""

import re
from collections.abc import Iterator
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
from ..core.fractions.written import WrittenFraction
from ..core.geometry.polygon import Polygon
from ..core.inputs import items, one_of
from ..core.messages import Text, _, listed, quoted, sentences
from ..core.typed.numbers import WHICH_END
from ..core.typed.vocabulary import vocabularies
from ..explanations.fractions.statements import chain_text
from .fixed import OwnChoice, OwnNumber, OwnPrediction, OwnWriting
from .forms.chosen import place_among
from .question import as_typed

_MOST_PICTURES, _MOST_WHOLES = 4, 4
_WORKING = _("The working must be something to work out, like 3/4 + 1/2, or a true statement.")
# Only the bare question: after a story, “Which is more?” may be about what is left.
_WHICH_END = re.compile(
    r"which (?:\w+ )?is (?:the )?(?:(more|most|(?:great|bigg|larg)(?:er|est))|less|least|small(?:er|est))"
    r"(?:[,:] [\d/., ]+ or [\d/., ]+)?\?",
    re.IGNORECASE,
)


def own_number(
    text: object,
    answer: object,
    working: object = None,
    form: object = "any",
    why: object = None,
    pictures: object = (),
    hint: object = None,
) -> OwnNumber:
    asked, wanted = _asking(text, pictures), one_of(form, "form", answers.FORMS)
    with _blaming(_("The answer must be one number.")):
        key = as_number(answer)
    if not (fits := answers.judge_answer(str(key), str(key), wanted)):
        raise InputError(sentences(_("The answer is not in the form that it asks for."), fits.message))
    worked = None
    if working is not None:
        read = _true_working(working)
        if not isinstance(read, Sum) and any(link.sign != "=" for link in read):
            raise InputError(_("The working must lead to the answer, like 3/4 + 1/2."))
        worked = read if isinstance(read, Sum) else read[0].left
        _refuse_contradiction(worked, key.value, key)
    return OwnNumber(answer=str(key), sum=as_typed(str(worked or "")), wanted_form=wanted, **_help(why, hint), **asked)


def own_choice(
    text: object,
    options: object,
    answer: object,
    working: object = None,
    why: object = None,
    pictures: object = (),
    hint: object = None,
) -> OwnChoice:
    asked, offered = _asking(text, pictures), _options(options)
    key, statement = place_among(offered, answer), ""
    if working is not None:
        read = _true_working(working)
        statement = _statement_for(read, offered, key)
        if not isinstance(read, Sum) and _is_wrong_end(asked["text"], read, offered, key):
            raise InputError(
                _("The answer is given as {key}, but {working}.", key=offered[key], working=shown(statement))
            )
    return OwnChoice(options=offered, answer=key, statement=statement, **_help(why, hint), **asked)


def own_prediction(text: object, options: object, pictures: object = ()) -> OwnPrediction:
    return OwnPrediction(options=_options(options), **_asking(text, pictures))


def own_writing(text: object, pictures: object = ()) -> OwnWriting:
    return OwnWriting(**_asking(text, pictures))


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


def _refuse_contradiction(worked: Sum, value: Fraction | None, key: object) -> None:
    if worked.value != value:
        raise InputError(
            _("The answer is given as {key}, but {working} is {value}.", key=key, working=worked, value=worked.value)
        )


def _statement_for(read: Sum | tuple[Comparison, ...], offered: tuple[str, ...], key: int) -> str:
    """The working must not point to another option."""
    if isinstance(read, Sum):
        statement, worked = f"{read} = {read.value}", read
    else:
        statement, worked = chain_text(read), read[0].left
    if isinstance(read, Sum) or all(link.sign == "=" for link in read):
        fitting = [option for option in offered if _amount_in(option) == worked.value]
        if _amount_in(offered[key]) is not None and (fitting or isinstance(read, Sum)):
            _refuse_contradiction(worked, _amount_in(offered[key]), offered[key])
        if len(fitting) > 1 and not worked.number:
            raise InputError(_("{options} are equal, so more than one choice is right.", options=listed(fitting)))
    if not isinstance(read, Sum) and offered[key] in RELATIONS and offered[key] != read[0].sign:
        raise InputError(_("The answer is given as {key}, but {working}.", key=offered[key], working=shown(statement)))
    return as_typed(statement)


def _is_wrong_end(text: str, links: tuple[Comparison, ...], offered: tuple[str, ...], key: int) -> bool:
    """Whether the question asks which is more, or less, and the working puts another option beyond the key."""
    wordings = text, *(language.in_english(text.lstrip("¿"), ["is", "the", *WHICH_END]) for language in vocabularies())
    asks, chosen = next(filter(None, map(_WHICH_END.fullmatch, wordings)), None), _amount_in(offered[key])
    compared = {side.value for link in links for side in (link.left, link.right)} & set(map(_amount_in, offered))
    return bool(asks and chosen in compared and chosen != (max if asks[1] else min)(compared))


def _amount_in(option: str) -> Fraction | None:
    """Such as "5/4", or "5/4 km"."""
    for text in (option, re.sub(r"(?<=\d)( [^\W\d]+){1,2}$", "", option)):
        with suppress(InputError):
            return as_number(text).value
    return None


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
