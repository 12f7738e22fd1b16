"""Questions whose items are chosen, sorted or put in order."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from math import factorial

from ...core.errors import InputError
from ...core.inputs import items, name_key
from ...core.judgement import Judgement, accepted, refused
from ...core.messages import Series, Text, _, either, ngettext, quoted, sentences
from ...core.misconceptions import wrong
from ...drawing.scene import Scene
from ...explanations.explanation import Step
from ..question import NOT_ON_OFFER, Item, Question, Say, asking_about, you_chose

YES_NO = Item(_("Yes")), Item(_("No"))


class OneOfTheItems(Question[int]):
    """The answer is the place of one of the view's items."""

    answer_type = int

    def check_draft(self, answer: int) -> Judgement:
        return accepted() if 0 <= answer < len(self.view().items) else NOT_ON_OFFER

    def describe(self, answer: int) -> Text:
        return self.view().items[answer].label

    def from_program(self, given: object, say: Say) -> int:
        return place_among([say(item.label) for item in self.view().items], given)


class ChooseIt(OneOfTheItems):
    """One of the items is right."""

    def diagnose(self, chosen: int) -> str | None:
        return None

    def mark(self, answer: int) -> Judgement:
        if answer == self.key:
            return accepted(_("That is right."))
        if not self.check_draft(answer):
            return NOT_ON_OFFER
        return wrong(_("Not quite."), self.diagnose(answer))

    def about(self, answer: int) -> list[Step]:
        view = self.view()
        chose = you_chose(view.items[answer].label)
        text = sentences(chose, self.what_it_means(answer), asking_about(self.diagnose(answer)))
        return [Step(text, picture=view.items[answer].picture or view.picture)]

    def what_it_means(self, answer: int) -> Text:
        """What is wrong with this choice, if there is more to say than that."""
        return ""

    @property
    def guess(self) -> float:
        return 1 / len(self.view().items)

    def wrong_answers(self) -> Iterator[int]:
        return (place for place in range(len(self.view().items)) if place != self.key)

    def for_program(self, answer: int, say: Say) -> object:
        return say(self.describe(answer))


Places = tuple[int | None, ...]


class SortIt(Question[Places]):
    """The answer is a bin for each item."""

    answer_type = Places

    @abstractmethod
    def diagnose(self, answer: Places) -> str | None: ...

    def called(self, item: int) -> Text:
        """In a sentence."""
        return self.view().items[item].label

    def misplaced(self, answer: Places) -> list[int]:
        return [item for item, place in enumerate(self.key) if answer[item] != place]

    def first_slip(self, answer: Places) -> int:
        """The item to explain: the first that is misplaced, or else the first that belongs in the first bin."""
        return [*self.misplaced(answer), self.key.index(0)][0]

    def check_draft(self, answer: Places) -> Judgement:
        on_offer = {None, *range(len(self.view().bins))}
        return accepted() if len(answer) == len(self.key) and on_offer.issuperset(answer) else NOT_ON_OFFER

    def mark(self, answer: Places) -> Judgement:
        if not (drafted := self.check_draft(answer)):
            return drafted
        if None in answer:
            return refused(_("Put each one in a place first."))
        if count := len(self.misplaced(answer)):
            message = ngettext("One of them is in the wrong place.", "{count} of them are in the wrong place.", count)
            return wrong(message, self.diagnose(answer))
        return accepted(_("Yes, they are all in the right place."))

    def about(self, answer: Places) -> list[Step]:
        view, slip = self.view(), self.first_slip(answer)
        item, place = view.items[slip], view.bins[answer[slip] or 0]
        put = _("You put {item} under “{bin}”. It does not belong there.", item=self.called(slip), bin=place)
        more = ngettext(
            "One more is in the wrong place too.",
            "{count} more are in the wrong place too.",
            others := len(self.misplaced(answer)) - 1,
        )
        return [
            Step(sentences(put, more if others else None, asking_about(self.diagnose(answer))), picture=item.picture)
        ]

    def describe(self, answer: Places) -> Text:
        bins = self.view().bins
        placed = ((self.called(item), bins[place]) for item, place in enumerate(answer) if place is not None)
        return Series(tuple(_("{item}: {bin}", item=item, bin=place) for item, place in placed), "; ")

    def is_sound(self) -> bool:
        return 0 in self.key

    @property
    def guess(self) -> float:
        return float(len(self.view().bins) ** -len(self.key))

    def wrong_answers(self) -> Iterator[Places]:
        """With one item misplaced."""
        key, bins = self.key, range(len(self.view().bins))
        return ((*key[:item], at, *key[item + 1 :]) for item in range(len(key)) for at in bins if at != key[item])

    def for_program(self, answer: Places, say: Say) -> object:
        bins = self.view().bins
        return tuple(say(bins[place]) for place in answer if place is not None)

    def from_program(self, given: object, say: Say) -> Places:
        bins = list(map(say, self.view().bins))
        return tuple(place_among(bins, each) for each in items(given, _("The answer"), len(self.key)))


Order = tuple[int, ...]


class OrderIt(Question[Order]):
    """The answer is the places of the view's items, from first to last. Its `bins` name the two ends."""

    answer_type = Order

    @abstractmethod
    def diagnose(self, early: int, late: int) -> str | None:
        """For two items that were put in this order, and should not have been."""

    def called(self, item: int) -> Text:
        """In a sentence."""
        return self.view().items[item].label

    def first_slip(self, answer: Order) -> tuple[int, int]:
        """Two neighbours in a wrong answer that are the wrong way round."""
        return next((early, late) for early, late in pairwise(answer) if self.key.index(early) > self.key.index(late))

    def check_draft(self, answer: Order) -> Judgement:
        return accepted() if len(set(answer) & set(self.key)) == len(answer) else NOT_ON_OFFER

    def mark(self, answer: Order) -> Judgement:
        if not (drafted := self.check_draft(answer)):
            return drafted
        if len(answer) < len(self.key):
            return refused(_("Put them all in order first."))
        if answer == self.key:
            return accepted(_("Yes, that is the right order."))
        return wrong(_("That is not quite the right order."), self.diagnose(*self.first_slip(answer)))

    def about(self, answer: Order) -> list[Step]:
        early, late = self.first_slip(answer)
        put = _("You put {early} before {late}.", early=self.called(early), late=self.called(late))
        text = sentences(put, _("Those two go the other way round."), asking_about(self.diagnose(early, late)))
        return [Step(text, picture=self.side_by_side(early, late))]

    def side_by_side(self, early: int, late: int) -> Scene | None:
        return self.view().picture

    def describe(self, answer: Order) -> Text:
        shown = self.view().items
        return Series(tuple(shown[item].label for item in answer), ", ")

    @property
    def guess(self) -> float:
        return 1 / factorial(len(self.key))

    def wrong_answers(self) -> Iterator[Order]:
        return (each for each in permutations(self.key) if each != self.key)

    def for_program(self, answer: Order, say: Say) -> object:
        shown = self.view().items
        return tuple(say(shown[item].label) for item in answer)

    def from_program(self, given: object, say: Say) -> Order:
        labels = [say(item.label) for item in self.view().items]
        return tuple(place_among(labels, each) for each in items(given, _("The order"), len(labels)))


def place_among(labels: Sequence[str], given: object) -> int:
    """By its words, in any capitals and spacing."""
    for tidy in (str, name_key):
        if (wanted := tidy(str(given))) in (known := list(map(tidy, labels))):
            return known.index(wanted)
    raise InputError(
        _("The answer must be {named}, not {value}.", named=either(map(quoted, labels)), value=quoted(given))
    )
