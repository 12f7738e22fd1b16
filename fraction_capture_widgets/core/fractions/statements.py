"""Reads number sentences: sums, differences and products, joined by =, < or >. Nothing is run."""

import re
from dataclasses import replace

from .. import limits
from ..errors import InputError
from ..messages import _, quoted
from .decimals import Ambiguous
from .expressions import RELATIONS, Comparison, NoNumber, Ordering, Product, Sum, Term, WorkedFraction, alone
from .from_sympy import already_decided, is_sympy, sympy_as_text
from .number_words import NumberWords
from .reading import NoPieces, as_number, cannot_divide, in_any_language, read_signed, read_size, with_minus_in_front
from .spelling import without_full_stop
from .written import TypedNumber

Statement = Sum | tuple[Comparison, ...] | NoNumber | Ordering
"""Something to work out, each link of a chain such as a = b = c, a claim with no number in it, or a list."""

_SIGN_WORDS = {
    r"<=|(is )?less than or equal to": "≤",
    r">=|(is )?(more|greater) than or equal to": "≥",
    r"!=|<>|=/=|(is )?not equal to|does not equal": "≠",
    r"(is )?(less|smaller|fewer) than": "<",
    r"(is )?(more|greater|bigger|larger) than": ">",
    r"==|(is )?(equal to|equivalent to|the same as)|\bequals\b|\bmakes\b|\bis\b": "=",
    r"\bplus\b|\badd\b": "+",
    r"\bminus\b|\btake away\b|\bsubtract\b": " - ",
    r"[*·⋅✕✖]|\btimes\b|\bmultiplied by\b|\b(lots|groups|copies) of\b|(?<![a-z])x(?![a-z])": " × ",
}
# "1 more than 2 is 3" does not say that 1 > 2.
_BY_HOW_MUCH = re.compile(r"(?<!is )(?<!not )\b(less|smaller|fewer|more|greater|bigger|larger) than(?! or)")
_ORDER = re.compile(
    r"(?:(?:put )?in order|order|sort|put)?:? ?(.+?)(?:,? ?in order)?,? ?(?:from )?"
    r"(?:(?:smallest|least) (?:first|to (?:largest|greatest|biggest))"
    r"|((?:largest|greatest|biggest) (?:first|to (?:smallest|least))))?"
)
_DIRECTION_IN_FRONT = re.compile(r"^(?:in order )?((?:smallest|largest) first)[:,]? (.+)")
_PART = r"\([^()]*\)|\d+"
_WORKED_FRACTION = re.compile(rf"({_PART}) ?/ ?({_PART})")
# A sign inside brackets belongs to them.
_OUTSIDE_BRACKETS = r"(?![^(]*\))"


def read_statement(given: object) -> Statement:
    """From text, a list of numbers, an exact number, or an unevaluated SymPy sum or relation."""
    if isinstance(given, bool):
        raise already_decided(given)
    if isinstance(given, list | tuple) and len(given) > 1:
        return _ordering([as_number(each) for each in given[: limits.TERMS + 1]])
    if is_sympy(given):
        given = sympy_as_text(given)
    if not isinstance(given, str):
        return alone(as_number(given))
    return in_any_language(given, _read_text)


def _read_text(text: str, language: NumberWords) -> Statement:
    plain = without_full_stop(re.sub(r"^(what is|what's|work out|is):? | ?= ?\?$|(?<![<>!=/]) ?=$", "", text))
    if not plain:
        raise InputError(_("Type a number sentence first, like 1/2 + 1/4 = 3/4."))
    if found := re.search(r"(?<![\d./])(\d+)[·⋅](\d+)(?![\d./])", plain):
        raise InputError(
            _("Do you mean {one}.{other}, or {one} × {other}? Type it like that.", one=found[1], other=found[2])
        )
    if ordering := _list_to_order(plain, language):
        return ordering
    is_by_how_much = _BY_HOW_MUCH.search(plain)
    for words, sign in _SIGN_WORDS.items():
        plain = re.sub(words, sign, plain)
    if is_by_how_much and "=" in plain:
        raise InputError(_("To say how much more or less, use + or −, like 1 − 1/4 = 3/4."))
    parts = re.split(f"([{''.join(RELATIONS)}])", with_minus_in_front(" ".join(plain.split())))
    try:
        sums = [_read_sum(part, language) for part in parts[::2]]
    except NoPieces as error:
        if parts[1::2] != ["="] or not re.fullmatch(r" ?(\d+ )?\d+ ?/ ?0+", parts[2]):
            raise
        return NoNumber(_read_sum(parts[0], language), error.top)
    _check_length(sum(len(term.factors) if isinstance(term, Product) else 1 for side in sums for term in side.terms))
    return tuple(map(Comparison, sums, parts[1::2], sums[1:])) or sums[0]


def _list_to_order(text: str, language: NumberWords) -> Ordering | None:
    found = _ORDER.fullmatch(_DIRECTION_IN_FRONT.sub(r"\2 \1", text))
    items = re.split(r"(?:, |(?<=/\d),|(?<=/\d\d),|; ?)(?:and )?", found[1]) if found else []
    if not found or len(items) < 2 or re.search(f"[{''.join(RELATIONS)}]", text):
        return None
    # "2, 3/10" alone is more likely a mixed number with a stray comma.
    if re.fullmatch(r"\d+, \d+/\d+", text):
        return None
    # The list's only "and" may come before its last number, or be part of it.
    if text.count(" and ") == 1 and ", and " not in text and (pair := re.fullmatch(r"(\d+) and (\d+/\d+)", items[-1])):
        raise Ambiguous(quoted(f"{pair[1]} {pair[2]}"), quoted(f"{pair[1]}, {pair[2]}"))
    if last := re.fullmatch(r"(.*[/.,]\d+) and (.+)", items[-1]):
        items[-1:] = last.groups()
    return _ordering([read_signed(item, language) for item in items], largest_first=bool(found[2]))


def _ordering(numbers: list[TypedNumber], *, largest_first: bool = False) -> Ordering:
    _check_length(len(numbers))
    return Ordering(tuple(numbers), largest_first)


def _check_length(count: int) -> None:
    if count > limits.TERMS:
        raise InputError(_("That is too long. Use at most {most} numbers.", most=limits.TERMS))


def _read_sum(text: str, language: NumberWords) -> Sum:
    # A hyphen inside words ("three-fourths") is spelling. Every other minus subtracts.
    text = re.sub(r"(?<=[^\W\d_])-(?=[^\W\d_])", " ", text.strip())
    text = re.sub(r"\( ?- ?([\d/. ]+)\)", r"~\1", text)
    text = re.sub(r"(?<=[-+×] )- ?|(?<=[+×])- ?", "~", text)  # A number below 0, and not a taking away.
    parts = re.split(f"(^.|[+-]{_OUTSIDE_BRACKETS})", text if text.startswith(("-", "+")) else "+" + text)[1:]
    if not all(part.strip() for part in parts):
        raise _missing_number()
    terms = ((sign, _read_term(size.strip(), language)) for sign, size in zip(parts[::2], parts[1::2], strict=True))
    return Sum(tuple(replace(term, negative=term.negative != (sign == "-")) for sign, term in terms))


def _read_term(text: str, language: NumberWords) -> Term:
    found = _WORKED_FRACTION.fullmatch(text)
    if found and "(" in text:
        return _worked_fraction(*(_read_sum(part.strip("()"), language) for part in found.groups()))
    factors = re.split(f"×{_OUTSIDE_BRACKETS}", text)
    share, of, amount = re.sub(r"\bout of\b", "over", factors[0]).partition(" of ")
    # But "3 of 4" is a way to say 3/4.
    is_of = bool(of) and (language.cardinal(share.split()) is None or "/" in amount)
    numbers = [_read_factor(each, language) for each in ([share, amount, *factors[1:]] if is_of else factors)]
    if len(numbers) == 1:
        return numbers[0]
    sizes = tuple(replace(number, negative=False) for number in numbers)
    return Product(sizes, is_of and len(sizes) == 2, negative=sum(number.negative for number in numbers) % 2 == 1)


def _read_factor(text: str, language: NumberWords) -> TypedNumber:
    size = text.strip().removeprefix("~").strip()
    if not size:
        raise _missing_number()
    if re.search(r"\d ?\(", size):
        raise InputError(_("Do the brackets mean times, or a mixed number? Write 4 × 1/2, or 4 1/2."))
    if re.search(r"\([^)]*[-+×]", size):
        raise InputError(_("I cannot read a sum in brackets. Write it without them."))
    if re.fullmatch(r"\(?\d+ ?/ ?\d+\)? / \d+|\(\d+ ?/ ?\d+\) ?/.*|\d+ / \(?\d+/\d+\)?", size):
        raise cannot_divide()
    return replace(read_size(size, language), negative=text.strip().startswith("~"))


def _worked_fraction(top: Sum, bottom: Sum) -> WorkedFraction | TypedNumber:
    if not bottom.value:
        raise NoPieces(int(top.value))
    if min(top.value, bottom.value) < 0 or top.value.denominator > 1 or bottom.value.denominator > 1:
        raise InputError(_("The top and bottom of a fraction are whole numbers."))
    worked = WorkedFraction(top, bottom)
    is_plain = all(part.number and part.number.form == "whole" for part in (top, bottom))
    return TypedNumber("fraction", worked.improper) if is_plain else worked


def _missing_number() -> InputError:
    return InputError(_("A number is missing. Each sign needs a number on both sides."))
