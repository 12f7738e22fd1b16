"""Prints laid-out mathematics four ways: as MathML, LaTeX, plain text and spoken words."""

import re
from collections.abc import Container, Sequence

from ...core.fractions.written import piece_name
from ...core.messages import Series, Text, _
from ...drawing.painters.svg import Element
from ...language.locale import US_ENGLISH, Locale
from ...language.speech import SPOKEN_SIGNS, named_pieces, spoken_degrees, spoken_mixed, with_numbers_agreeing
from .layout import Part

_LATEX = {"≠": r"\neq", "≤": r"\leq", "≥": r"\geq", "−": "-", "×": r"\times", "÷": r"\div", "%": r"\%", "…": r"\ldots"}
_IN_LATEX_TEXT = {char: f"\\{char}" for char in "$%&#_{}"} | {"\\": "", "^": "", "~": " "}


def as_text(part: Part, locale: Locale) -> str:
    inner = [as_text(each, locale) for each in part.parts]
    match part.kind:
        case "row" if len(inner) == 2 and inner[0] not in "=≠<>":  # −3, or 2√3.
            return "".join(inner)
        case "row" | "mixed":
            return " ".join(inner)
        case "stack":
            return "/".join(map(_in_brackets_unless_simple, inner))
        case "root":
            return f"√{_in_brackets_unless_simple(inner[0])}"
    around = {"square": "{}²", "degrees": "{}°", "brackets": "({})", "marked": "{}"}
    return around[part.kind].format(*inner) if inner else locale.say(part.text)


def as_latex(part: Part, locale: Locale) -> str:
    inner = [as_latex(each, locale) for each in part.parts]
    if not inner:
        words = locale.say(part.text)
        return latex_text(words) if not isinstance(part.text, str) else words.translate(str.maketrans(_LATEX))
    if part.kind in ("row", "mixed"):
        return " ".join(inner)
    around = {
        "stack": r"\frac{{{}}}{{{}}}",
        "root": r"\sqrt{{{}}}",
        "square": "{{{}}}^{{2}}",
        "degrees": r"{{{}}}^{{\circ}}",
        "brackets": r"\left({}\right)",
        "marked": r"{{\color{{magenta}}\boxed{{{}}}}}",
    }
    return around[part.kind].format(*inner)


def latex_text(words: str) -> str:
    return rf"\text{{ {words.translate(str.maketrans(_IN_LATEX_TEXT))} }}"


def as_mathml(part: Part, locale: Locale, mark: dict[str, str]) -> Element:
    """`mark` is the attributes of a part that changed."""
    inner = tuple(as_mathml(each, locale, mark) for each in part.parts)
    match part.kind:
        case "sign" if part.text == "≠":  # Some text fonts put its stroke beside it.
            return "mo", {"style": "font-family:math,sans-serif"}, ("≠",)
        case "root":  # Without a mathematics font, a browser draws no sign for msqrt.
            return (
                "mrow",
                {},
                (("mtext", {}, ("√",)), ("mrow", {"style": "border-top:.07em solid;padding-top:.1em"}, inner)),
            )
        case "words":  # Between two mtext, a sign loses the space around it.
            return "mi", {"mathvariant": "normal"}, (locale.say(part.text),)
        case "number" | "sign":
            return "mn" if part.kind == "number" else "mo", {}, (locale.say(part.text),)
        case "square":
            return "msup", {}, (*inner, ("mn", {}, ("2",)))
        case "degrees":
            return "mrow", {}, (*inner, ("mtext", {}, ("°",)))
        case "brackets":
            return "mrow", {}, (("mo", {}, ("(",)), *inner, ("mo", {}, (")",)))
        case "mixed":
            return "mrow", {}, (inner[0], ("mtext", {}, ("\N{THIN SPACE}",)), inner[1])
        case "marked":
            return "mrow", mark, inner
    return "mfrac" if part.kind == "stack" else "mrow", {}, inner


def math_element(part: Part, locale: Locale, mark: dict[str, str]) -> Element:
    """Few screen readers read MathML as a child would say it, so the words go with it."""
    math = "math", {"displaystyle": "true"}, (as_mathml(part, locale, mark),)
    return "span", {"role": "img", "aria-label": as_spoken(part, locale)}, (math,)


def as_spoken(part: Part, locale: Locale) -> str:
    return with_numbers_agreeing(locale.say(_spoken(part, named_pieces(locale))), locale)


def _spoken(part: Part, named: Container[int]) -> Text:
    inner = [_spoken(each, named) for each in part.parts]
    match part.kind, inner:
        case "sign", _:
            return SPOKEN_SIGNS.get(part.text, part.text)
        case "stack", [str(top), str(bottom)] if top.isdigit() and bottom.isdigit() and int(bottom) in named:
            return _("{count} {pieces}", count=top, pieces=piece_name(int(bottom), int(top)))
        case "stack", [top, bottom] if all(each.kind == "number" for each in part.parts):
            return _("{top} over {bottom}", top=top, bottom=bottom)
        case "stack", [top, bottom]:
            return _("{top}, all over {bottom},", top=top, bottom=bottom)
        case "mixed", [wholes, rest]:
            return spoken_mixed(wholes, _as_count(wholes), rest)
        case "root", [number]:
            return _("the square root of {number}", number=number)
        case "square", [number]:
            return _("{number} squared", number=number)
        case "degrees", [number]:
            return spoken_degrees(number, _as_count(number))
        case "brackets", [inside]:
            return _("open bracket, {inside}, close bracket", inside=inside)
        case _, [only]:
            return only
    return Series(tuple(inner), " ") if inner else part.text


def _as_count(number: Text) -> int:
    """What is not a whole number takes a plural."""
    return int(number) if isinstance(number, str) and number.isdecimal() else 2


def chained(lines: Sequence[Part]) -> list[list[Part]]:
    """Relations joined where one begins as the last ended, as in a = b = c. Each list is what to print in turn."""
    chains: list[list[Part]] = []
    ended = None
    for line in lines:
        left, sign, right = line.parts
        # Compared in one language, so that every reader gets the same chains.
        if as_text(left, US_ENGLISH) == ended and sign.text == "=" == chains[-1][-1].parts[0].text:
            chains[-1].append(Part("row", (sign, right)))
        else:
            chains.append([left, Part("row", (sign, right))])
        ended = as_text(right, US_ENGLISH)
    return chains


def _in_brackets_unless_simple(text: str) -> str:
    return text if re.fullmatch(r"√?[\d.]+°?", text) else f"({text})"
