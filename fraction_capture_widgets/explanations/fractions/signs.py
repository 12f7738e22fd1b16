"""Reads a sign out. Each sentence is whole, so that a translation can put its words in its own order."""

from ...core.messages import Text, _


def stating(left: object, sign: str, right: object) -> Text:
    return {
        "=": _("{left} is the same amount as {right}.", left=left, right=right),
        "<": _("{left} is less than {right}.", left=left, right=right),
        ">": _("{left} is more than {right}.", left=left, right=right),
    }[sign]


def concluding(left: object, sign: str, right: object) -> Text:
    return {
        "=": _("So {left} is the same amount as {right}.", left=left, right=right),
        "<": _("So {left} is less than {right}.", left=left, right=right),
        ">": _("So {left} is more than {right}.", left=left, right=right),
    }[sign]


def objecting(left: object, sign: str, right: object) -> Text:
    return {
        "=": _("But {left} is the same amount as {right}.", left=left, right=right),
        "<": _("But {left} is less than {right}.", left=left, right=right),
        ">": _("But {left} is more than {right}.", left=left, right=right),
    }[sign]


def reading_out(left: object, sign: str, right: object) -> Text:
    """For a claim that may be false."""
    return {
        "=": _("That says {left} is the same amount as {right}.", left=left, right=right),
        "<": _("That says {left} is less than {right}.", left=left, right=right),
        ">": _("That says {left} is more than {right}.", left=left, right=right),
        "≤": _("That says {left} is less than {right}, or the same.", left=left, right=right),
        "≥": _("That says {left} is more than {right}, or the same.", left=left, right=right),
    }[sign]


def in_the_shading(left: object, sign: str, right: object) -> Text:
    return _("Look at the shading: {sentence}", sentence=stating(left, sign, right))


def against_target(target: object, *, is_less: bool) -> Text:
    if is_less:
        return _("That is less than {target}.", target=target)
    return _("That is more than {target}.", target=target)
