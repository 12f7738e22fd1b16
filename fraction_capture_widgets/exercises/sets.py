"""What a teacher asks for: so many questions of a kind, and sets of those and of their own."""

from dataclasses import dataclass
from functools import lru_cache

from ..core import limits
from ..core.errors import InputError
from ..core.inputs import flag, items, whole_number
from ..core.messages import Text, _, either, quoted
from ..core.settings import Settings
from ..games.storage.documents import QUESTION_SET, Document, decode, encode, header
from ..games.storage.plain_data import part, to_data
from ..language.set_titles import shown_title
from .question import AnyQuestion
from .registry import as_kind, candidates, fresh, is_on_fractions, question_from_data, question_to_data
from .scope import LEVELS, Scope

MOST_PARTS, MOST_IN_A_PART = 30, 50
_DENOMINATORS = (*range(2, limits.DENOMINATOR + 1), 100)
_RECENT, _TRIES = 8, 6


@dataclass(frozen=True)
class Drill:
    kind: str
    level: int | None = None
    """With None, it follows the pupil on a screen, and climbs on paper."""
    denominators: tuple[int, ...] = ()
    count: int | None = None

    def scope(self, level: int, settings: Settings) -> Scope:
        """`level` is for a drill that has none of its own."""
        return Scope(self.level or level, self.denominators, settings)

    def questions(self, seed: object, settings: Settings) -> list[AnyQuestion]:
        count, made = 1 if self.count is None else self.count, list[AnyQuestion]()
        for number in range(count):
            scope = self.scope(LEVELS[(2 * number + 1) * len(LEVELS) // (2 * count)], settings)
            # Comparing numbers is far quicker than comparing pictures, and does as well in a long list.
            for attempt in range(_TRIES):
                question = fresh(self.kind, (seed, attempt), number, scope)
                if question not in made[-_RECENT:]:
                    break
            made.append(question)
        return made


def as_drill(kind: object, level: object, denominators: object, count: object, most: int = MOST_IN_A_PART) -> Drill:
    known = as_kind(kind)
    return Drill(
        known,
        None if level is None else whole_number(level, "level", LEVELS[0], LEVELS[-1]),
        () if denominators is None else _usable(known, denominators),
        None if count is None else whole_number(count, "count", 1, most),
    )


def _usable(kind: str, given: object) -> tuple[int, ...]:
    if not is_on_fractions(kind):
        raise InputError(_("{kind} has no fractions in it, so it takes no denominators.", kind=quoted(kind)))
    sizes = tuple(
        sorted({whole_number(each, _("A denominator"), 1, 100) for each in items(given, "denominators", 100)})
    )
    if odd := [size for size in sizes if size not in (1, *_DENOMINATORS)]:
        raise InputError(
            _("A denominator may be 2 to {most}, or 100, not {value}.", most=limits.DENOMINATOR, value=odd[0])
        )
    if not sizes:
        raise InputError(_("Give at least one denominator."))
    if sizes == (1,) or not _can_make(kind, tuple(size for size in sizes if size > 1)):
        raise InputError(
            _(
                "No question of the kind {kind} has only the denominator {sizes}.",
                kind=quoted(kind),
                sizes=either(sizes),
            )
        )
    return tuple(size for size in sizes if size > 1)


@lru_cache(maxsize=256)
def _can_make(kind: str, sizes: tuple[int, ...]) -> bool:
    return any(candidates(kind, 0, 0, Scope(denominators=sizes)))


@dataclass(frozen=True)
class QuestionSet:
    title: str
    parts: tuple[Drill | AnyQuestion, ...]
    is_exit: bool = False

    @property
    def shown_title(self) -> Text:
        return shown_title(self.title)

    def questions(self, seed: object, settings: Settings) -> list[AnyQuestion]:
        """One version, for paper."""
        asked: list[AnyQuestion] = []
        for place, each in enumerate(self.parts):
            asked += each.questions((seed, place), settings) if isinstance(each, Drill) else [each]
        return asked


def set_to_data(made: QuestionSet) -> Document:
    parts = [to_data(each) if isinstance(each, Drill) else question_to_data(each) for each in made.parts]
    return {"title": made.title, "is_exit": made.is_exit, "parts": parts}


def set_from_data(data: object) -> QuestionSet:
    parts = items(part(data, "parts", list), "parts", MOST_PARTS)
    if not parts:
        raise InputError(_("it has no questions."))
    title = part(data, "title", str)[: limits.TYPED_LENGTH]
    return QuestionSet(title, tuple(map(_part_from_data, parts)), flag(part(data, "is_exit", object), "is_exit"))


def set_to_file(made: QuestionSet) -> bytes:
    return encode(header(QUESTION_SET) | set_to_data(made))


def set_from_file(name: str, content: bytes) -> QuestionSet:
    return decode(name, content, {QUESTION_SET: set_from_data})


def _part_from_data(data: object) -> Drill | AnyQuestion:
    if isinstance(data, dict) and "numbers" in data:
        return question_from_data(data)
    kind, level, denominators, count = (part(data, name, object) for name in ("kind", "level", "denominators", "count"))
    return as_drill(kind, level, denominators or None, 1 if count is None else count)
