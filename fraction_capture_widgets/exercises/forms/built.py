"""Questions that are answered by building a polygon."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from ...core.geometry.names import name_text
from ...core.geometry.pegs import built_example, polygon_on
from ...core.geometry.polygon import Polygon, best_name
from ...core.geometry.properties import Property
from ...core.geometry.standard_polygons import standard_polygons
from ...core.judgement import Judgement, accepted
from ...core.messages import Text, _, listed, sentence, sentences
from ...core.misconceptions import wrong
from ...drawing.shapes.figures import angle_figures
from ...drawing.shapes.polygons import Look, polygon_scene
from ...explanations.explanation import Explanation, Step
from ...explanations.shapes.polygons import checking, checking_each
from ..question import Question, Say, you_chose


class BuildIt(Question[Polygon | None]):
    """The answer is a polygon, or None for "it cannot be done"."""

    answer_type = Polygon | None
    may_be_impossible: ClassVar[bool] = False

    @property
    @abstractmethod
    def wanted(self) -> tuple[Property, ...]: ...

    @property
    def key(self) -> Polygon | None:
        example = built_example(*self.wanted)
        return polygon_on(example[1], example[0]) if example else None

    def diagnose(self, shape: Polygon) -> str | None:
        return None

    def mark(self, answer: Polygon | None) -> Judgement:
        if answer is None:
            return wrong(_("But it can be done."), None) if self.key else accepted(_("Right! No polygon fits."))
        for card in self.wanted:
            if not card.holds(answer):
                # "Not yet" would promise that it can be done.
                message = _("That one does not fit: {evidence}.", evidence=card.evidence(answer))
                return wrong(message, self.diagnose(answer))
        return accepted(sentences(_("Yes!"), *(sentence(card.evidence(answer)) for card in self.wanted)))

    def about(self, answer: Polygon | None) -> list[Step]:
        if answer is None:
            return [Step(you_chose(self.describe(answer)))]
        card = next(card for card in self.wanted if not card.holds(answer))
        first, *rest = checking(answer, card).plain
        steps = [first.after(_("This is your shape. Is it true that {claim}?", claim=card.wording)), *rest]
        return [*steps[:-1], steps[-1].before(_("So it does not fit."))]

    def one_way(self, answer: Polygon | None) -> Explanation:
        is_own = answer is not None and bool(self.mark(answer))
        shape = answer if is_own else self.key
        assert shape is not None, "A kind that may be impossible explains itself"
        if is_own:
            cards = [card for card in self.wanted if card.counted != "sides" or len(self.wanted) < 3]
            steps, exact = checking_each(shape, cards)
            shown = Step(_("This is your shape."), picture=polygon_scene(shape, Look(marks=True)))
            return Explanation(self.view().prompt, (shown, *steps), exact=tuple(exact))
        # The pupil's own shape has had several steps already.
        fits = _("This shape fits.") if answer is None else _("This is another shape, and it fits.")
        evidence = sentences(*(sentence(card.evidence(shape)) for card in self.wanted))
        picture = polygon_scene(shape, Look(marks=True, degrees=True))
        return Explanation(self.view().prompt, (Step(sentences(fits, evidence), picture=picture),))

    @property
    def introduction(self) -> Text:
        return super().introduction if self.key else _("Here is one way to see that no shape can fit.")

    def describe(self, answer: Polygon | None) -> Text:
        if answer is None:
            return _("It cannot be done")
        figures, name = angle_figures(answer), name_text(best_name(answer))
        angles = listed(f"{each}°" for each in figures)
        if any(each.is_rounded for each in figures):
            return _("{name} with angles of about {angles}", name=name, angles=angles)
        return _("{name} with angles {angles}", name=name, angles=angles)

    def is_sound(self) -> bool:
        return self.key is not None

    def wrong_answers(self) -> Iterator[Polygon | None]:
        return (shape for shape in standard_polygons().values() if not all(card.holds(shape) for card in self.wanted))

    def for_program(self, answer: Polygon | None, say: Say) -> object:
        """A program's None means that a question is not marked."""
        return answer or say(self.describe(None))

    def from_program(self, given: object, say: Say) -> Polygon | None:
        if given is None or given == say(self.describe(None)):
            return None
        return given if isinstance(given, Polygon) else Polygon(given)
