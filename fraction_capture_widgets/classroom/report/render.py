"""The findings as self-contained pages, and as a few lines for a terminal."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import partial
from math import ceil
from typing import TypeVar

from ...core.catalogues import ENGLISH
from ...core.messages import Series, Text, _, ngettext, pgettext
from ...core.misconceptions import MISCONCEPTIONS
from ...core.settings import as_language
from ...drawing.painters.svg import to_svg
from ...language.dates import written_date
from ...language.locale import Locale, locale_of
from ..course import UNITS
from ..paper.wording import paper_prompt
from ..templating import render_file
from .asked import Asked
from .evidence import day_of
from .findings import Findings
from .group_sets import for_home, has_set
from .mastery import ENOUGH_ANSWERS, EXPLAINED, LEVELS
from .roster.class_list import ClassList

T = TypeVar("T")


def to_html(
    findings: Findings, class_list: ClassList | None = None, *, in_a_frame: bool = False, language: str = ENGLISH
) -> str:
    return html_file(findings, class_list, in_a_frame=in_a_frame, language=language).decode()


def html_file(
    findings: Findings, class_list: ClassList | None = None, *, in_a_frame: bool = False, language: str = ENGLISH
) -> bytes:
    listed = {"class_list": class_list, "attendance": findings.against(class_list) if class_list else None}
    return _page("report.html", findings, language, in_a_frame=in_a_frame, is_live=False, **listed)


def live_html_file(findings: Findings, *, in_a_frame: bool = False, language: str = ENGLISH) -> bytes:
    """For a live class, where nobody hands anything in."""
    return _page("report.html", findings, language, in_a_frame=in_a_frame, is_live=True, attendance=None)


def pupil_pages(findings: Findings, *, language: str = ENGLISH) -> bytes:
    """One printed page each. None has another pupil's results on it."""
    in_need = (group for group in findings.groups if group.aim in ("reteach", "help"))
    needs = {name: need for group in in_need for name, need in (group.needs | group.left_out).items()}
    at_home = {"needs": needs, "for_home": partial(for_home, settings=findings.settings), "paper_prompt": paper_prompt}
    return _page("pupils.html", findings, language, ideas=MISCONCEPTIONS, **at_home)


def in_brief(findings: Findings, class_list: ClassList | None) -> Iterator[Text]:
    pupils, files = len(findings.pupils), findings.hand_ins
    yield _("Pupils: {pupils}. Hand-ins: {files}. Games: {games}.", pupils=pupils, files=files, games=findings.games)
    for topic in findings.topics:
        names = _names(_("{name} (as a pair)", name=name) if paired else name for name, paired in topic.pupils)
        yield _(
            "Teach again, with “{lesson}”. {what}: {names}",
            lesson=findings.title_of(topic.lesson),
            what=topic.label,
            names=names,
        )
    for name in findings.begun_twice:
        yield _("{name} began one exercise twice. If two pupils share the name, have them add an initial.", name=name)
    if class_list:
        found = findings.against(class_list)
        if found.missing:
            yield _("Handed in nothing: {names}", names=_names(found.missing))
        if found.empty:
            yield _("Handed in a file with no work in it: {names}", names=_names(found.empty))
        if not (found.missing or found.empty or found.unsure):
            yield _("Everyone on the class list has handed in work.")
        yield from found.doubts()
        if found.strangers:
            yield _("Not on the class list: {names}", names=_names(found.strangers))


def _page(template: str, findings: Findings, language: str, **values: object) -> bytes:
    locale = locale_of(as_language(language))
    values |= {"_": _, "ngettext": ngettext, "pgettext": pgettext, "day_of": day_of, "date": _date}
    values |= {"levels": LEVELS, "units": UNITS, "explained": EXPLAINED, "enough": ENOUGH_ANSWERS}
    values |= {"in_parts": _in_parts, "pictures": partial(_pictures, locale), "has_set": has_set}
    return render_file("fraction_capture_widgets.classroom", template, locale, report=findings, **values)


def _pictures(locale: Locale, asked: Asked) -> list[tuple[Text, str]]:
    """Each with its label, as markup."""
    if not asked.question:
        return []
    view = asked.question.view()
    scenes = ("", view.picture), *((item.label, item.picture) for item in view.items)
    # HTML needs no namespace, and the page then has no address in it at all.
    return [(label, re.sub(r' xmlns="[^"]*"', "", to_svg(scene, locale), count=1)) for label, scene in scenes if scene]


def _names(names: Iterable[Text]) -> Text:
    return Series(tuple(names), "; ")


def _date(day: int) -> Text:
    return written_date(date.fromordinal(day)) if day else ""


def _in_parts(columns: Iterable[T], most: int) -> list[list[T]]:
    """A wide chart is cut into several of about one width, so that its type need not shrink."""
    every = list(columns)
    parts = ceil(len(every) / most)
    return [every[part * len(every) // parts : (part + 1) * len(every) // parts] for part in range(parts)]
