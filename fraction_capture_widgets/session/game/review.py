"""Looking back at a finished game, a moment at a time. Each moment can be tried again, on a copy."""

from collections.abc import Sequence
from typing import Literal

from ...core.messages import _
from ...core.rules.interface import Action
from ...games.coaching import Moment, News
from ..events import Refusal, Retried
from .turns import AnyTurns

ReviewStage = Literal["looking", "trying", "solved"]


class Review:
    def __init__(self, turns: AnyTurns, moments: Sequence[Moment]) -> None:
        self._real, self.moments = turns, moments
        self.show(0)

    @property
    def moment(self) -> Moment:
        return self.moments[self.place]

    @property
    def news(self) -> News:
        if self.stage == "looking":
            return News(_("This is how the board looked."), self.moment.why, lit=self.moment.lit)
        return News(_("This is practice. The real game stays as it was."))

    def show(self, place: int, stage: ReviewStage = "looking") -> None:
        if not 0 <= place < len(self.moments):
            raise Refusal(_("There is no such moment. Go back to one of the others."))
        self.place, self.stage = place, stage
        self.turns = type(self._real)(self._real.match.as_it_stood(self.moment.step), is_practice=True)

    def retry(self, action: Action) -> Retried:
        """One decision, and its verdict. The game does not go on from there, so nobody is waited for."""
        copy = self.turns.match
        if type(action) not in self.turns.decisions or type(action) not in copy.rules.options(copy.state):
            raise Refusal(_("This is practice, so you can only try the same move again."))
        retried = self.turns.judge_again(action)
        if retried.judgement:
            self.turns.play(action)
            self.turns.start_afresh(undone=False)
            self.stage = "solved"
        return retried
