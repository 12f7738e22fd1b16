"""Questions on the whole: how it is cut, how large it is, and what happens when two differ."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from ...core.fractions.expressions import sign_between
from ...core.fractions.written import TypedNumber, WrittenFraction, piece_name
from ...core.messages import Text, _, ngettext, sentences
from ...core.misconceptions import first_that_fits
from ...drawing.fractions.products import MOST_COUNTERS, MOST_GROUPS, groups_scene
from ...drawing.questions.fraction_cuts import STYLES, Cut, cut_scene
from ...drawing.questions.fraction_models import counters, unlike_wholes
from ...drawing.scene import Scene
from ...explanations.explanation import Explanation, Step
from ...explanations.notation.expressions import changed, divided, times
from ...explanations.steps import step
from ...games.chance import Chance
from ..forms import ChooseIt, CountIt, Places, SortIt, asking_about
from ..people import NAMES, two_people
from ..question import Item, View
from ..scope import NoQuestion, Scope, pick
from .numbers import GRADE_3, GRADE_4, MOST_TO_COUNT, Pair, all_proper, are_proper, countable, proper, some, sound

_MOST_PARTS = 12


def _uneven(chance: Chance, size: int, each: int, shift: int) -> tuple[int, ...]:
    weights, (giver, taker) = [each] * size, some(chance, range(size), 2)
    weights[giver] -= shift
    weights[taker] += shift
    return tuple(weights)


@dataclass(frozen=True)
class EqualPartsOfShapes(SortIt):
    kind = "equal_parts_of_shapes"
    size: int
    cuts: tuple[Cut, ...]

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        size = pick(chance, countable(scope.sizes((2, 3, 4), (3, 4, 6), (4, 6, 8)), _MOST_PARTS))
        if size == 2 and scope.level > 1:
            raise NoQuestion
        # Blocks that do not fill a row exactly must turn corners, and so differ in shape.
        each, plain = next(each for each in (3, 4, 5) if size % each), ("strips", "wedges")
        ones, blocks = (1,) * size, Cut("blocks", (each,) * size)
        fair = [Cut(style, ones) for style in plain]
        unfair = [Cut(style, _uneven(chance, size, 4, 2)) for style in plain]
        unfair_blocks = Cut("blocks", _uneven(chance, size, each, 1))
        if scope.level == 1:
            right, wrong = [chance.choice(fair)], [chance.choice(unfair)]
            others = [*fair, *unfair, Cut(chance.choice(plain), (*ones, 1))]
        elif scope.level == 2:
            right, wrong, others = [blocks], [chance.choice(unfair)], [*fair, unfair_blocks, Cut("wedges", (*ones, 1))]
        else:
            looking_fair = [Cut("slices", ones), Cut("bands", ones)]
            looking_unfair = [blocks, Cut("halves", ones)] if size % 4 == 0 else [blocks]
            right, wrong = [chance.choice(looking_unfair)], [chance.choice(looking_fair)]
            others = [*looking_fair, *looking_unfair, unfair_blocks, fair[1]]
        more = some(chance, (cut for cut in others if cut not in right + wrong), scope.by_level(1, 2, 2))
        return cls(size, tuple(chance.shuffled(right + wrong + more)))

    def view(self) -> View:
        return View(
            _("Which shapes are cut into {pieces}?", pieces=piece_name(self.size)),
            hint=_("Count the parts. Does each one cover the same amount? They need not be the same shape."),
            items=tuple(
                Item(_("Shape {letter}", letter=letter), cut_scene(cut))
                for letter, cut in zip("ABCD", self.cuts, strict=False)
            ),
            bins=(_("Yes"), _("No")),
        )

    def called(self, item: int) -> Text:
        return _("shape {letter}", letter="ABCD"[item])

    @property
    def key(self) -> Places:
        return tuple(
            int(cut.style in ("slices", "bands") or len(set(cut.weights)) > 1 or len(cut.weights) != self.size)
            for cut in self.cuts
        )

    @property
    def working(self) -> str:
        return f"{self.size} × 1/{self.size} = 1"

    @property
    def bottoms(self) -> set[int]:
        return {self.size}

    def diagnose(self, answer: Places) -> str | None:
        slip = self.first_slip(answer)
        return first_that_fits(counts_pieces_ignores_size=self.key[slip] and len(self.cuts[slip].weights) == self.size)

    def one_way(self, answer: Places) -> Explanation:
        items = self.misplaced(answer) or range(len(self.cuts))
        return Explanation(
            self.view().prompt, tuple(replace(self._looking_at(item), starts_afresh=True) for item in items)
        )

    def _looking_at(self, item: int) -> Step:
        cut, named = self.cuts[item], piece_name(self.size)
        look = _("Look at {shape}. It has {count} parts.", shape=self.called(item), count=len(cut.weights))
        if self.key[item]:
            so = _("So they are not {pieces}.", pieces=named)
            return Step(sentences(look, self._reason(cut), so), picture=cut_scene(cut))
        text = sentences(look, self._reason(cut), _("So they are {pieces}.", pieces=named))
        return step(text, times(self.size, WrittenFraction(1, self.size)), "=", 1, cut_scene(cut))

    def _reason(self, cut: Cut) -> Text:
        is_even = len(set(cut.weights)) == 1
        if len(cut.weights) != self.size:
            return _("It would need {size} parts.", size=self.size)
        if cut.style == "blocks" and is_even:
            return _("Each covers {count} small squares, whatever its shape.", count=cut.weights[0])
        return {
            "blocks": _(
                "One covers {most} small squares, and another only {least}.",
                most=max(cut.weights),
                least=min(cut.weights),
            ),
            "halves": _(
                "The line down the middle makes two halves. Each half is cut into {count} equal parts.",
                count=self.size // 2,
            ),
            "slices": _("They are all as wide, but those at the sides are shorter, and cover less."),
            "bands": _("They are all as tall, but the lower ones are wider, and cover more."),
        }.get(cut.style, _("They are all the same size.") if is_even else _("They are not all the same size."))

    def is_sound(self) -> bool:
        def can_be_drawn(cut: Cut) -> bool:
            count, is_even = len(cut.weights), set(cut.weights) == {1}
            needs = {
                "blocks": count and sum(cut.weights) % count == 0 and sum(cut.weights) <= 6 * count,
                "halves": is_even and count % 4 == 0,
                "slices": is_even and count > 2,
                "bands": is_even,
            }
            return cut.style in STYLES and count > 1 and min(cut.weights) > 0 and bool(needs.get(cut.style, True))

        return len(self.cuts) <= 4 and all(map(can_be_drawn, self.cuts)) and super().is_sound()


@dataclass(frozen=True)
class FindTheWhole(CountIt):
    kind = "find_the_whole"
    fraction: WrittenFraction
    each: int
    """The counters in one of the equal parts."""

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        size = pick(chance, countable(scope.sizes(GRADE_3, GRADE_3, (2, 3, 4, 5, 6, 8)), MOST_GROUPS))
        tops = scope.by_level(range(1, 2), range(2, size), range(size + 1, min(2 * size, MOST_GROUPS + 1)))
        return cls(WrittenFraction(pick(chance, tops), size), chance.between(1, 3) + (scope.level > 1))

    @property
    def part(self) -> int:
        return self.each * self.fraction.numerator

    def view(self) -> View:
        prompt = ngettext(
            "This counter is {fraction} of a whole set. How many counters are in the whole set?",
            "These {count} counters are {fraction} of a whole set. How many counters are in the whole set?",
            self.part,
            fraction=self.fraction,
        )
        if self.fraction.value > 1:
            prompt = _(
                "These {count} counters are more than one full box. They are {fraction} of a box. "
                "How many counters fill one box?",
                count=self.part,
                fraction=self.fraction,
            )
        size = self.fraction.denominator
        hint = _(
            "How many counters are in one {piece}? How many {pieces} make a whole?",
            piece=piece_name(size, 1),
            pieces=piece_name(size),
        )
        return View(prompt, hint, counters(self.part, self.part))

    @property
    def key(self) -> str:
        return str(self.each * self.fraction.denominator)

    @property
    def working(self) -> str:
        return f"{self.fraction} of {self.key} = {self.part}"

    def diagnose(self, typed: TypedNumber) -> str | None:
        return first_that_fits(stops_at_one_part=typed.value == self.each)

    def against_the_question(self, typed: TypedNumber) -> Step:
        size, top = self.fraction.denominator, self.fraction.numerator
        text = _("But {fraction} of that is more than {part}.", fraction=self.fraction, part=self.part)
        if typed.value < int(self.key):
            text = _("But {fraction} of that is less than {part}.", fraction=self.fraction, part=self.part)
        picture = self.view().picture
        if typed.value % size == 0 and 0 < typed.value <= MOST_COUNTERS and top < size:
            picture = groups_scene(int(typed.value), size, top, _("Your whole"))
        return Step(asking_about(self.diagnose(typed)) or text, picture=picture)

    def one_way(self, answer: str) -> Explanation:
        top, size, whole = self.fraction.numerator, self.fraction.denominator, int(self.key)
        one = ngettext(
            "One {piece} is {count} counter.", "One {piece} is {count} counters.", self.each, piece=piece_name(size, 1)
        )
        sharing = _(
            "{fraction} is {top} equal parts, so share the counters into {top} groups.", fraction=self.fraction, top=top
        )
        picture = groups_scene(self.part, top, top)
        first = Step(one, picture=picture)
        if top > 1:
            first = step(sentences(sharing, one), divided(self.part, top), "=", changed(self.each), picture)
        text = _("The whole is {size} of those groups. That is {whole} counters.", size=size, whole=whole)
        last = step(text, times(size, self.each), "=", changed(whole), groups_scene(whole, size, min(top, size)))
        return Explanation(self.view().prompt, (first, last))

    def is_sound(self) -> bool:
        top, size = self.fraction.numerator, self.fraction.denominator
        return top not in (0, size) and size > 1 and max(top, size) <= MOST_GROUPS and 0 < self.each <= 10


_MOST_CENTIMETERS = 100


def _two_wholes(setting: int, people: tuple[int, int], fractions: Pair) -> Text:
    (first, second), (one, other) = (NAMES[each] for each in people), fractions
    return (
        _(
            "{first} uses {one} of a ribbon. {second} uses {other} of another ribbon.",
            first=first,
            one=one,
            second=second,
            other=other,
        ),
        _(
            "{first} paints {one} of a stick. {second} paints {other} of another stick.",
            first=first,
            one=one,
            second=second,
            other=other,
        ),
        _(
            "{first} cuts off {one} of a string. {second} cuts off {other} of another string.",
            first=first,
            one=one,
            second=second,
            other=other,
        ),
        _(
            "{first} shades {one} of a paper strip. {second} shades {other} of another strip.",
            first=first,
            one=one,
            second=second,
            other=other,
        ),
    )[setting]


@dataclass(frozen=True)
class DifferentWholes(ChooseIt):
    kind = "different_wholes"
    fractions: Pair
    lengths: tuple[int, int]
    told: str
    """How the pupil learns the lengths: from bars that are "shaded" or only "cut", in "words", or "not" at all."""
    people: tuple[int, int]
    setting: int

    @classmethod
    def generate(cls, chance: Chance, scope: Scope) -> Self:
        sizes = countable(scope.sizes(GRADE_3, GRADE_3, GRADE_4))
        told = scope.by_level("shaded", "cut", "not" if chance.percent(25) else "words")
        one, other = (proper(chance, sizes),) * 2 if scope.level == 1 else some(chance, all_proper(sizes), 2)
        if told == "words":
            first, second = (each.denominator * chance.between(2, 6) for each in (one, other))
        elif told == "not":
            first = second = 0
        else:
            first, second = (4, 4) if scope.level == 1 and chance.percent(20) else some(chance, (2, 3, 4, 6), 2)
        question = cls((one, other), (first, second), told, two_people(chance), chance.below(4))
        # Mostly, the fractions alone should point the wrong way.
        is_plain = told != "not" and scope.level > 1 and question.key == question._by_fractions_alone
        if max(first, second) > _MOST_CENTIMETERS or (is_plain and chance.percent(70)):
            raise NoQuestion
        return sound(question)

    @property
    def _parts(self) -> list[Fraction]:
        return [fraction.value * length for fraction, length in zip(self.fractions, self.lengths, strict=True)]

    @property
    def _by_fractions_alone(self) -> int:
        return "><=".index(sign_between(self.fractions[0].value, self.fractions[1].value))

    def _picture(self, lengths: tuple[int, int], *, is_shaded: bool = True) -> Scene:
        names = (NAMES[each] for each in self.people)
        return unlike_wholes(list(zip(names, self.fractions, lengths, strict=True)), is_shaded=is_shaded)

    def view(self) -> View:
        first, second = self.lengths
        lengths = {
            "words": _(
                "The first whole is {first} cm long, and the second is {second} cm long.", first=first, second=second
            ),
            "not": _("Nobody has measured or compared the two wholes."),
        }.get(self.told)
        options = [*(NAMES[each] for each in self.people), _("They are the same")]
        return View(
            sentences(_two_wholes(self.setting, self.people, self.fractions), lengths, _("Whose part is longer?")),
            hint=_("Are the two wholes the same length? Think about how long each part is."),
            picture=None if lengths else self._picture(self.lengths, is_shaded=self.told == "shaded"),
            items=tuple(map(Item, [*options, _("We cannot tell")] if lengths else options)),
        )

    @property
    def key(self) -> int:
        return 3 if self.told == "not" else "><=".index(sign_between(*self._parts))

    @property
    def _examples(self) -> tuple[int, int, int]:
        """A short first whole, a second whole, and a long first whole, which between them go both ways."""
        one, other = self.fractions
        piece = one.numerator // other.numerator + 1
        longer = other.numerator * piece // one.numerator + 1
        return one.denominator, other.denominator * piece, one.denominator * longer

    @property
    def working(self) -> str:
        one, other = self.fractions
        if self.told == "not":
            short, middle, long = self._examples
            return f"{one} of {short} < {other} of {middle} < {one} of {long}"
        return f"{one} of {self.lengths[0]} {'><='[self.key]} {other} of {self.lengths[1]}"

    def diagnose(self, chosen: int) -> str | None:
        one, other = self.fractions
        return first_that_fits(counts_pieces_ignores_size=one == other and chosen == 2)

    def what_it_means(self, answer: int) -> Text:
        if answer == 3:
            return _("But the story gives the length of each whole.")
        if answer == self._by_fractions_alone:
            return _("That would be right for two wholes of the same length. Do you know that these are?")
        return _("Think about the length of each whole, and how much of it is taken.")

    def one_way(self, answer: int) -> Explanation:
        if self.told == "not":
            short, middle, long = self._examples
            steps = [
                self._measuring((short, middle)).after(
                    _("Suppose that the wholes are {first} cm and {second} cm long.", first=short, second=middle)
                ),
                self._measuring((long, middle))
                .after(_("Now suppose that they are {first} cm and {second} cm long.", first=long, second=middle))
                .before(_("It could go either way, so we cannot tell.")),
            ]
        elif self.told == "words":
            steps = [*map(self._finding_part, (0, 1)), self._measuring(self.lengths)]
        else:
            wholes = _("The wholes are different lengths, so the fractions alone cannot tell us.")
            if self.lengths[0] == self.lengths[1]:
                wholes = _("The wholes are the same length.")
            look = _("Look at where the shading ends.")
            steps = [Step(sentences(wholes, look, self._verdict(self.key)), picture=self._picture(self.lengths))]
        return Explanation(self.view().prompt, tuple(steps))

    def _finding_part(self, place: int) -> Step:
        fraction, length, part = self.fractions[place], self.lengths[place], int(self._parts[place])
        text = _(
            "Share {length} cm into {size} equal pieces, and take {count}. {name} has {part} cm.",
            length=length,
            size=fraction.denominator,
            count=fraction.numerator,
            name=NAMES[self.people[place]],
            part=part,
        )
        return step(text, times(fraction, length), "=", changed(part), self._picture(self.lengths))

    def _measuring(self, lengths: tuple[int, int]) -> Step:
        one, other = (int(each.value * length) for each, length in zip(self.fractions, lengths, strict=True))
        sign = sign_between(Fraction(one), Fraction(other))
        parts = _("The parts are {one} cm and {other} cm long.", one=one, other=other)
        return step(sentences(parts, self._verdict("><=".index(sign))), one, sign, other, self._picture(lengths))

    def _verdict(self, place: int) -> Text:
        if place == 2:
            return _("The two parts are the same length.")
        return _("{name} has the longer part.", name=NAMES[self.people[place]])

    def is_sound(self) -> bool:
        one, other = self._parts
        if self.told == "words":
            is_fair = min(one, other) > 0 and one.denominator == other.denominator == 1
        elif self.told in ("shaded", "cut"):  # What is judged by eye must be plain to see.
            are_twins = self.lengths[0] == self.lengths[1] and one == other
            is_fair = min(one, other) > 0 and (are_twins or 16 * abs(one - other) >= max(self.lengths))
        else:
            is_fair = self.told == "not"
        is_drawn = max(each.denominator for each in self.fractions) <= MOST_TO_COUNT
        return is_fair and is_drawn and are_proper(*self.fractions) and self.people[0] != self.people[1]
