"""A set of questions on paper: a copy for each version or each pupil, and then the key."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from ...core.errors import InputError
from ...core.inputs import items, person_name, whole_number
from ...core.messages import Text, _, listed, quoted
from ...core.settings import Settings, as_settings
from ...drawing.scene import Scene, line
from ...exercises.forms import TypeIt
from ...exercises.question import AnyQuestion
from ...exercises.sets import QuestionSet
from ...language.locale import Locale, locale_for
from ...language.set_titles import shown_title
from .answer_key import key_entry
from .answering import SIZE, Space, answer_space
from .blocks import Block, column, paged, row
from .figures import figure, least_scale
from .page import HEIGHT, WIDTH, batches, in_language, printed
from .typesetting import as_written, paragraph
from .wording import paper_prompt

MOST_VERSIONS, MOST_NAMES, _MOST_PRINTED = 40, 200, 5000
_TRIES, _NEIGHBOURS = 8, 3
_GUTTER, _NUMBER, _BETWEEN_ROWS, _FOOT = 20, 26, 18, 20
_HALF = (WIDTH - _GUTTER) / 2
_MOST_EXTRA_ROOM = 36
_TALLEST_HALF, _LONGEST_HALF_PROMPT = 240, 90


def worksheet(
    question_set: QuestionSet,
    *,
    versions: int = 1,
    paper: str = "a4",
    settings: Settings | None = None,
    names: Iterable[str] = (),
    language: str | None = None,
) -> bytes:
    """A PDF. With `names` there is a copy for each pupil, and the versions are dealt in turn.

    A `language` overrules that of the settings. It changes the words, and never the questions.
    """
    chosen = in_language(as_settings(settings), language)
    pages = worksheet_pages(question_set, versions, chosen, names)
    return printed(pages, paper, _title_of(question_set), locale_for(chosen))


def worksheet_pages(question_set: QuestionSet, versions: int, settings: Settings, names: Iterable[str]) -> list[Scene]:
    if not isinstance(question_set, QuestionSet):
        raise InputError(_("A worksheet needs a set of questions, not {value}.", value=quoted(question_set)))
    count = whole_number(versions, "versions", 1, MOST_VERSIONS)
    pupils = [person_name(name) for name in items(names, "names", MOST_NAMES)]
    copies, locale, title = pupils or [""] * count, locale_for(settings), _title_of(question_set)
    asked = list(versions_of(question_set, min(count, len(copies)), settings, len(copies)))
    labels = [_("Version {number}", number=number + 1) if len(asked) > 1 else "" for number in range(len(asked))]
    rows = [_rows(questions, locale) for questions in asked]
    pages = list[Scene]()
    for place, name in enumerate(copies):
        pages += _copy(title, labels[place % count], name, rows[place % count], locale)
    for number, questions in enumerate(asked):
        pages += _key(title, labels[number], pupils[number::count] if len(asked) > 1 else (), questions, locale)
    return pages


def versions_of(
    question_set: QuestionSet, count: int, settings: Settings, copies: int = 1
) -> Iterator[list[AnyQuestion]]:
    """The same each time for one title. At each place, a version differs from the few before it if its kind allows."""

    @cache
    def dealt(version: int, attempt: int) -> list[AnyQuestion]:
        return question_set.questions(("paper", question_set.title, version, attempt), settings)

    if not dealt(0, 0):
        raise InputError(_("This set has no questions to print."))
    if len(dealt(0, 0)) * copies > _MOST_PRINTED:
        raise InputError(_("That is over {most} questions in one file. Print fewer at a time.", most=_MOST_PRINTED))
    made: list[list[AnyQuestion]] = []
    for version in range(count):
        questions: list[AnyQuestion] = []
        for place, first in enumerate(dealt(version, 0)):
            beside = [earlier[place] for earlier in made[-_NEIGHBOURS:]]
            others = (dealt(version, attempt)[place] for attempt in range(_TRIES))
            questions.append(first if first in question_set.parts else _least_alike(others, beside, questions))
        made.append(questions)
        yield questions


def _least_alike(
    offered: Iterable[AnyQuestion], beside: Sequence[AnyQuestion], above: Sequence[AnyQuestion]
) -> AnyQuestion:
    """`beside` are at this place in other versions, and `above` are earlier in this one."""
    gists_beside, gists_above = set(map(_gist, beside)), set(map(_gist, above))
    # Choices may share an answer, or a neighbour's would be one to rule out.
    answers = {each.key for each in beside if isinstance(each, TypeIt)}
    ranked = {}
    for each in offered:
        shares_answer = isinstance(each, TypeIt) and each.key in answers
        ranked[each] = (
            each in beside,
            _gist(each) in gists_beside,
            each in above,
            _gist(each) in gists_above,
            shares_answer,
        )
        if not any(ranked[each]):
            break
    return min(ranked, key=ranked.__getitem__)


@lru_cache(maxsize=_MOST_PRINTED)
def _gist(question: AnyQuestion) -> tuple[str, ...]:
    """The same for 2/6 + 3/6 as for 3/6 + 2/6, for a story with other names, and for choices in another order.

    It reads the English, so that every language is dealt the same questions.
    """
    if working := question.working:
        return question.kind, *sorted(re.findall(r"[\d./]+", working))
    view = question.view()
    words = view.prompt, *(item.label for item in view.items), *(each.words for each in view.pictures)
    return question.kind, *sorted(re.findall(r"[\w/]+", " ".join(map(str, words))))


def _title_of(question_set: QuestionSet) -> Text:
    return shown_title(question_set.title.strip()) or _("Worksheet")


def _rows(questions: Sequence[AnyQuestion], locale: Locale) -> list[Block]:
    """Two neighbours share a row where both are small."""
    wholes = [
        _numbered(number, _question(question, WIDTH - _NUMBER, locale), SIZE)
        for number, question in enumerate(questions, 1)
    ]
    rows, place = [], 0
    while place < len(questions):
        pair = _pair(place + 1, questions[place : place + 2], locale)
        if pair and pair.height < wholes[place].height + wholes[place + 1].height:
            rows.append(pair)
            place += 2
        else:
            rows.append(wholes[place])
            place += 1
    return rows


def _pair(number: int, questions: Sequence[AnyQuestion], locale: Locale) -> Block | None:
    halves = [half for question in questions if (half := _half(question, locale))]
    if len(halves) < 2:
        return None
    left, right = _numbered(number, halves[0], SIZE), _numbered(number + 1, halves[1], SIZE)
    level = max(left.first_line, right.first_line)
    shapes = left.at(0, level - left.first_line), right.at(_HALF + _GUTTER, level - right.first_line)
    return Block(WIDTH, max(each.height + level - each.first_line for each in (left, right)), shapes)


def _half(question: AnyQuestion, locale: Locale) -> Block | None:
    view, width = question.view(), _HALF - _NUMBER
    if any(scene.width * least_scale(scene) > width for scene in view.pictures):
        return None
    block, prompt = _question(question, width, locale), Space(width, locale).words(paper_prompt(view))
    is_small = block.width <= width + 0.5 and block.height <= _TALLEST_HALF and prompt.height <= _LONGEST_HALF_PROMPT
    return block if is_small else None


def _question(question: AnyQuestion, width: float, locale: Locale) -> Block:
    view, space = question.view(), Space(width, locale)
    prompt = space.words(paper_prompt(view))
    if not view.picture:
        return column([prompt, answer_space(question, view, space)], 5)
    picture = figure(view.picture, width, 0.75 if width > _HALF or view.picture.height < 120 else 0.6)
    if (left := width - picture.width - _GUTTER) > 150:
        beside = answer_space(question, view, Space(left, locale))
        if beside.width <= left + 0.5 and beside.height <= picture.height + 40:
            return column([prompt, row([picture, beside], _GUTTER)], 5)
    return column([prompt, picture, answer_space(question, view, space)], 5)


def _numbered(number: int, block: Block, size: float) -> Block:
    label = paragraph(f"{number}.", WIDTH, size if number < 100 else size * 0.7, bold=True)
    shapes = label.at(0, block.first_line - label.first_line), block.at(_NUMBER, 0)
    return Block(block.width + _NUMBER, block.height, shapes, block.first_line)


def _heading(title: Text, version: Text, below: Block | None, locale: Locale) -> Block:
    label = paragraph(locale.say(version), WIDTH, 11)
    words = as_written(locale.say(title), WIDTH - label.width - _GUTTER, 17, bold=True)
    top = row([words._replace(width=WIDTH - label.width), label], 0)
    return column([top, below, Block(WIDTH, 0, (line((0, 0), (WIDTH, 0), weight=1.6),))], 7)


def _blank(label: Text, written: str, width: float, locale: Locale) -> Block:
    words = paragraph(locale.say(label), width, SIZE)
    room = width - words.width - 6
    empty = Block(room, 22, (line((0, 18), (room, 18), "soft", 0.8),))
    return row([words, as_written(written, room, 14, bold=True)._replace(width=room) if written else empty], 6)


def _copy(title: Text, version: Text, name: str, rows: Sequence[Block], locale: Locale) -> Iterator[Scene]:
    # Every page has the name, as pages come apart.
    blanks = row([_blank(_("Name:"), name, 370, locale), _blank(_("Date:"), "", 150, locale)], _GUTTER)
    heading = _heading(title, version, blanks, locale)
    room = HEIGHT - heading.height - _BETWEEN_ROWS / 2 - _FOOT
    pages, rule = paged(rows, room, _BETWEEN_ROWS), Block(WIDTH, 0, (line((0, 0), (WIDTH, 0), "faint"),))
    for number, blocks in enumerate(pages, 1):
        extra = min((room - column(blocks, _BETWEEN_ROWS).height) / len(blocks), _MOST_EXTRA_ROOM)
        ruled = [part for block in blocks for part in (rule, block._replace(height=block.height + extra))]
        body = column(ruled[1:], _BETWEEN_ROWS / 2)
        yield _page(name or title, heading, body, number, len(pages), locale)


def _key(
    title: Text, version: Text, pupils: Sequence[str], questions: Sequence[AnyQuestion], locale: Locale
) -> Iterator[Scene]:
    key = _("Key: {title}", title=title)
    heading = _heading(key, version, None, locale)
    entries = [
        _numbered(number, key_entry(question, _HALF - _NUMBER, locale), 10)
        for number, question in enumerate(questions, 1)
    ]
    if pupils:
        entries.insert(0, as_written(locale.say(_("This version is for {names}.", names=listed(pupils))), _HALF, 10))
    pages = batches(paged(entries, HEIGHT - heading.height - _BETWEEN_ROWS / 2 - _FOOT, 10), 2)
    for number, columns in enumerate(pages, 1):
        body = row([column(blocks, 10)._replace(width=_HALF) for blocks in columns], _GUTTER, drop=0)
        yield _page(key, heading, body, number, len(pages), locale)


def _page(bookmark: Text, heading: Block, body: Block, number: int, count: int, locale: Locale) -> Scene:
    shapes = [column([heading, body], _BETWEEN_ROWS / 2).at(0, 0)]
    if count > 1:
        foot = paragraph(locale.say(_("Page {number} of {count}", number=number, count=count)), WIDTH, 9, ink="soft")
        shapes.append(foot.at(WIDTH - foot.width, HEIGHT - foot.height))
    return Scene.of(WIDTH, HEIGHT, bookmark, shapes)
