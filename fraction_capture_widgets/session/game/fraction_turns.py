"""A seat's commands in Fraction Capture."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from ...core.fractions.written import WrittenFraction, over, sum_text, total
from ...core.judgement import Judgement, accepted
from ...core.messages import _, sentences
from ...core.misconceptions import wrong
from ...core.rules.fraction_rules import Claim, FractionRules, FractionState, Pass, Roll, decided_by, shaded_terms
from ...core.rules.interface import Action
from ...core.rules.squares import Sections, with_count
from ...core.values import Value
from ...games.coaching import Hint, Why, WhyClaim, WhyStatement
from ...games.fraction_capture.computer_play import Fractions
from ...games.fraction_capture.dealing import throw
from ...games.fraction_capture.hints import aimed_at, claim_hint, goes_on_from
from ...games.fraction_capture.review import better_claim
from ..commands import ChooseFraction, ClearShading, Command, Confirm, EnterRoll, PassTurn, RollDice, Shade
from ..events import Drafted, Event, PassQuestioned, Refusal, Retried, require
from .turns import HINT_LEVELS, Turns


class Shading(Value):
    fraction: WrittenFraction | None = None
    sections: Sections = ()


class RunningSum(Value):
    terms: tuple[WrittenFraction, ...]
    sentence: str | None


class FractionTurns(Turns[FractionRules, FractionState, Shading]):
    decisions, throws, refusals_go_stale = (Claim, Pass), Roll, True

    def blank_draft(self) -> Shading:
        fractions = self.match.state.fractions
        return Shading(fractions[0] if len(fractions) == 1 else None)

    def draft_of(self, action: Action) -> Shading:
        return Shading(action.fraction, action.sections) if isinstance(action, Claim) else self.blank_draft()

    def read(self, command: Command) -> Action | Event:
        rules, state = self.match.rules, self.match.state
        match command:
            case RollDice():
                return throw(self.match)
            case EnterRoll(first, second):
                return Roll(first, second)
            case PassTurn(anyway):
                return PassQuestioned() if rules.can_move(state) and not (anyway or self.is_practice) else Pass()
            case Confirm(typed):
                return self._confirmed(typed)
            case ChooseFraction(fraction):
                require(rules.check_fraction(state, fraction))
                chosen = self._rolled_as(fraction.value)
                # Shading that followed a hint for the other fraction must not be marked as a mistake for this one.
                was_led = self.hint and (self._hints_given == HINT_LEVELS or not self.hint.is_about_draft)
                for_the_other = was_led and chosen not in (self.choice, self._aimed_at)
                self.draft = Shading(chosen, () if for_the_other else self.draft.sections)
            case Shade(square, count):
                if not state.fractions:
                    raise Refusal(rules.out_of_turn(state).message, is_wrong=False)
                sections = with_count(self.draft.sections, square, count)
                if not (judgement := rules.check_sections(state, sections)):
                    raise Refusal(judgement.message, is_wrong=False)
                self.draft = replace(self.draft, sections=sections)
            case ClearShading():
                self.draft = replace(self.draft, sections=())
            case _:
                raise Refusal(_("That is not a move in this game."))
        return Drafted()

    def why_wrong(self, action: Action) -> Why | None:
        state = self.match.state
        return WhyClaim(state.squares, state.current, action) if isinstance(action, Claim) else None

    def judge_again(self, action: Action) -> Retried:
        rules, state = self.match.rules, self.match.state
        if not isinstance(action, Claim):
            missed = wrong(_("There is a way to shade this roll. Can you find it?"), None)
            return Retried(missed if rules.can_move(state) else accepted(_("That is right. There is no move.")), None)
        judgement, why = self.match.check(action), self.why_wrong(action)
        if not judgement:
            return Retried(judgement, why)
        if self._better_than(action, [action.fraction]):
            self.draft = Shading(action.fraction)
            message = _(
                "That makes {fraction}, but another move captures more squares. Can you find it?",
                fraction=action.fraction,
            )
            return Retried(Judgement(correct=True, allowed=False, message=message), why)
        if better := self._better_than(action, state.fractions):
            other = _("With {fraction}, you could capture more squares.", fraction=better.fraction)
            return Retried(accepted(sentences(judgement.message, other)), why)
        return Retried(judgement, why)

    @property
    def choice(self) -> WrittenFraction | None:
        return self.draft.fraction or self._aimed_at

    def progress(self) -> RunningSum | None:
        settings, terms, target = self.match.setup.settings, self._terms, self.draft.fraction
        if settings.hide_sum:
            return None
        sentence = sum_text(terms) if terms else ""
        if terms and target and terms != [amount := over(total(terms), target.denominator)]:
            sentence += f" = {amount}"
        # With typed sums the pupil writes the sentence, so it is not written for them.
        return RunningSum(tuple(terms), None if settings.typed_sums else sentence)

    def find_hint(self) -> Hint:
        find = partial(claim_hint, self.match.rules, self.match.state, self.choice, self.draft.sections)
        hint = find()
        if (
            self.is_practice
            and isinstance(hint.action, Claim)
            and self._better_than(hint.action, [hint.action.fraction])
        ):
            return find(may_go_on=False)
        return hint

    def follow(self, hint: Hint, level: int) -> None:
        if not isinstance(claim := hint.action, Claim):
            return
        # Even the first hint names a fraction. Shading that does not lead to it would now be marked as a mistake.
        so_far = self.draft.sections if goes_on_from(claim, self.draft.sections) else ()
        self.draft = Shading(claim.fraction, claim.sections if level == HINT_LEVELS else so_far)

    def _better_than(self, claim: Claim, fractions: Fractions) -> Claim | None:
        state = self.match.state
        outcome = decided_by(state.squares, state.current, claim.sections)
        return better_claim(self.match.rules, state, fractions, len(outcome.captured + outcome.blocked))

    @property
    def _aimed_at(self) -> WrittenFraction | None:
        return aimed_at(self.match.rules, self.match.state, self.draft.sections)

    @property
    def _terms(self) -> list[WrittenFraction]:
        return shaded_terms(self.match.state.squares, self.draft.sections)

    def _rolled_as(self, value: Fraction) -> WrittenFraction | None:
        return next((fraction for fraction in self.match.state.fractions if fraction.value == value), None)

    def _confirmed(self, typed: str) -> Claim:
        match, sections = self.match, self.draft.sections
        if not match.state.fractions:
            raise Refusal(match.rules.out_of_turn(match.state).message)
        terms = self._terms
        fraction = self.draft.fraction or self._rolled_as(total(terms))
        if fraction is None:
            raise Refusal(_("Which fraction are you making? Tap it first."))
        claim = Claim(fraction, sections)
        if not (match.setup.settings.typed_sums and match.check(claim)):
            return claim
        from ...core.fractions.answers import check_move_sentence  # Few games have typed sums.

        written = check_move_sentence(typed, terms, fraction)
        if written:
            return claim
        if written.allowed:
            wrote = _("The number sentence said “{sentence}”.", sentence=typed)
            match.note("refused", wrote, written.misconception, typed)
            raise Refusal(written.message, WhyStatement(typed))
        raise Refusal(written.message, self.why_wrong(claim) if written.correct else None)
