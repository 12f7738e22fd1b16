"""What a pupil can do with fraction pieces, and what is said of it."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from ....core import limits
from ....core.errors import InputError
from ....core.fractions.reading import as_number
from ....core.fractions.written import WrittenFraction, mixed, over, piece_name, plainly, sum_text
from ....core.messages import Text, _, either, ngettext, sentences
from ....core.settings import Settings
from ....drawing.fractions.pieces import Piece, Table
from ....drawing.scene import Gesture, Scene
from ...runtime import ui
from ...runtime.pictures import picture
from ..fraction_parts import because, cut_buttons, in_pieces
from ..toy import HoldingScreen
from .row import MOST_WHOLES, Row, by_size, counters_for, run_together, sizes_in

_MODELS = {"bar": _("Bars"), "circle": _("Circles"), "set": _("Sets"), "grid": _("Grids")}


class PiecesScreen(HoldingScreen[WrittenFraction]):
    title = _("Fraction pieces")

    def __init__(self, start: object, model: str | None, settings: Settings) -> None:
        self.settings, self._asked_model, self._model = settings, model, model or "bar"
        self._row, self._counters = Row(), limits.DENOMINATOR
        self._chosen: Piece | None = None
        self._laid: tuple[Piece, int] | None = None
        self._start = self.read(start)
        self.take(self._start)

    @property
    def held(self) -> WrittenFraction:
        return self._row.value

    def read(self, given: object) -> WrittenFraction:
        value = as_number(given).signed
        if not 0 <= value.value <= MOST_WHOLES:
            raise InputError(
                _("The pieces show fractions from 0 to {most}, not {value}.", most=MOST_WHOLES, value=plainly(value))
            )
        self._model_for(value.denominator)
        return value

    def take(self, value: WrittenFraction) -> None:
        self._model = self._model_for(value.denominator)
        if self._counters % value.denominator:
            self._counters = counters_for(value.denominator) or self._counters
        self._row.fill(value)
        self._chosen = None
        self.move_on()
        advice = _("Tap a piece to cut or join it, or drag one over another.")
        self._tell(sentences(self._described(), advice if value.numerator else None), self._about_value())

    def view(self) -> Sequence[ui.Child]:
        row, table = self._row, self._table()
        sizes = list(range(1, limits.DENOMINATOR + 1)) if self._model == "set" and not row.pieces else self._sizes
        at = sizes.index(row.spare.denominator)
        spare = ui.row(
            ui.button("add", _("Add a spare"), self._add, "main again"),
            ui.button("bigger", _("Bigger spare"), lambda: self._change_spare(sizes[at - 1]), "again", enabled=at > 0),
            ui.button(
                "smaller",
                _("Smaller spare"),
                lambda: self._change_spare(sizes[at + 1]),
                "again",
                enabled=at + 1 < len(sizes),
            ),
            label=_("Spare pieces"),
            classes="folding",
        )
        models = ui.choices("model", _("Show as"), _MODELS, self._model, self._change_model)
        sentence, *why = self.outcome()
        return [
            ui.div("line spread snug", ui.text(self._equation(), "large"), models),
            # Above the picture, which grows as pieces are added.
            ui.div("line spread snug", spare, self._choosing()),
            picture(self._scene(table), partial(self._touch, table), classes="bench"),
            sentence,
            ui.div(
                "line spread snug",
                self._tools(),
                ui.button("reset", _("Start again"), partial(self.take, self._start), "quiet"),
            ),
            *why,
        ]

    def still_scene(self) -> Scene:
        return self._scene(self._table())

    @property
    def _sizes(self) -> list[int]:
        return sizes_in(self._model, self._counters)

    def _model_for(self, denominator: int) -> str:
        """The pupil's choice if it can show these pieces, and else the notebook's."""

        def shows(model: str) -> bool:
            return denominator in sizes_in("bar" if model == "set" else model, 0)

        allowed = [self._asked_model] if self._asked_model else ["bar", "grid"]
        if any(map(shows, allowed)):
            return next(filter(shows, [self._model, *allowed]))
        limit = _("Bars, circles and sets take a bottom number up to {most}.", most=limits.DENOMINATOR)
        on_grid = _('With model="grid" it may be {sizes}.', sizes=either(sizes_in("grid", 0)))
        raise InputError(sentences(_("These pieces cannot show 1/{bottom}.", bottom=denominator), limit, on_grid))

    def _table(self) -> Table:
        row, width = self._row, self.room.card_width
        reach = math.ceil(row.total + row.spare.size)
        if self._laid:
            reach = max(reach, math.ceil(sum(each.size for each in [*row.pieces[: self._laid[1]], self._laid[0]])))
        return Table(self._model, min(max(reach, 2), MOST_WHOLES), self._counters, width, tuple(row.pieces), row.spare)

    def _scene(self, table: Table) -> Scene:
        lined_up = _("Pieces lined up: {terms}.", terms=sum_text(run_together(self._row.pieces)))
        spare = _("The spare piece is {size}.", size=_named(self._row.spare))
        return table.scene(sentences(lined_up, spare), self._chosen, self._laid)

    @property
    def _can_be_cut_alike(self) -> bool:
        """The total is then left for the pupil to find."""
        return len(self._row.terms) > 1 and self.held.denominator in self._sizes

    def _equation(self) -> str:
        if self._can_be_cut_alike:
            return f"{_written(self._row.pieces)} = ?"
        forms = _written(self._row.pieces), plainly(self.held), mixed(self.held)
        return " = ".join(dict.fromkeys(map(str, forms))) if self._row.pieces else "0"

    def _tools(self) -> ui.Node | None:
        row, chosen, buttons = self._row, self._chosen, []
        if not row.pieces:
            return None
        place = row.pieces.index(chosen) if chosen else 0
        which = range(place, place + 1) if chosen else range(len(row.pieces))
        size = chosen.denominator if chosen else row.value.denominator
        if not chosen and len(row.terms) > 1:
            if self._can_be_cut_alike:
                buttons.append(ui.button("alike", _("Cut them all alike"), partial(self._recut, which, size)))
            return ui.row(*buttons, label=_("All the pieces")) if buttons else None
        finer = (
            parts for parts in (2, 3, 5, 10) if size * parts in self._sizes and (parts < 10 or self._model == "grid")
        )
        cuts = {parts: partial(self._recut, which, size * parts) for parts in finer}
        if cutting := cut_buttons(_("Cut it into") if chosen else _("Cut each into"), cuts):
            buttons.append(cutting)
        bigger = (other for other in reversed(self._sizes) if other < size and size % other == 0)
        joins = row.joins(place, self._sizes) if chosen else {n: which for n in bigger if (row.total * n) % 1 == 0}
        # A grid has too many sizes to offer them all, and is mostly for tenths.
        offered = sorted(joins, key=lambda other: other not in (10, 1))[:2] if self._model == "grid" else list(joins)
        for other in sorted(offered, reverse=True):
            label = (
                _("Join to make {piece}", piece=plainly(WrittenFraction(1, other)))
                if chosen
                else _("Join into {pieces}", pieces=piece_name(other))
            )
            join = partial(self._recut, joins[other], other)
            buttons.append(ui.button(f"join:{other}", ui.text(label, tag="span"), join))
        if chosen:
            buttons.append(ui.button("cover", _("Lay the spare on it"), lambda: self._lay(row.spare, place)))
            buttons.append(ui.button("remove", _("Take it away"), partial(self._remove, chosen)))
        return ui.row(*buttons, label=_("This piece") if chosen else _("All the pieces")) if buttons else None

    def _choosing(self) -> ui.Node:
        """Pieces may be too thin to tap, so these reach each in turn."""
        row, chosen = self._row.pieces, self._chosen
        place = row.index(chosen) if chosen else -1

        def choose(key: str, arrow: str, label: Text, other: int) -> ui.Node:
            def act() -> None:
                self._choose(row[other % len(row)])

            return ui.button(key, arrow, act, "again", enabled=bool(row), aria_label=label)

        return ui.row(
            ui.el("span", "", _("Choose a piece"), aria_hidden="true"),
            choose("before", "←", _("The piece before"), max(place, 0) - 1),
            choose("after", "→", _("The next piece"), place + 1),
            ui.button("all", _("All"), partial(self._choose, None), "again", pressed=not chosen),
            label=_("Choose a piece"),
        )

    def _touch(self, table: Table, gesture: Gesture) -> None:
        row, name = self._row, gesture.target.removesuffix("-rest")
        piece = next((each for each in row.pieces if name == f"piece{each.id}"), row.spare)
        place = table.landing(piece, gesture.drop.at) if gesture.drop else None
        if place is not None and place < len(row.pieces) and row.pieces[place] != piece:
            self._lay(piece, place)
        elif piece == row.spare:
            if place is not None or not gesture.drop:
                self._add()
        elif not gesture.drop or (place is not None and place < len(row.pieces)):
            self._choose(None if piece == self._chosen and not gesture.drop else piece)
        elif place is None:
            self._remove(piece)
        else:
            row.pieces.append(row.pieces.pop(row.pieces.index(piece)))
            self._tell(_("That piece is now last. The amount is the same."), self._about_value())

    @property
    def _total(self) -> str:
        return str(plainly(self.held)) if self._row.pieces else "0"

    def _tell(self, message: Text, statement: object, laid: tuple[Piece, int] | None = None) -> None:
        self._laid = laid
        self.say(message, reason=because(statement))

    def _about_value(self) -> str:
        if self._model == "set" and len(self._row.terms) == 1 and self.held.denominator > 1:
            return f"{self.held} of {self._counters}"
        return sum_text(self._row.terms or [self.held])

    def _described(self) -> Text:
        row, value = self._row, self.held
        if not row.pieces:
            return _("There are no pieces yet, so this is 0. Add a spare piece.")
        if self._can_be_cut_alike:
            unlike = _("You have {sum}. The pieces are different sizes.", sum=_written(row.pieces))
            return sentences(unlike, _("Cut them all alike to count them."))
        if self._model in ("set", "grid"):
            return self._counted(row.total, plainly(value))
        if len(row.terms) > 1:
            return _("These pieces make {total}.", total=self._total)
        return in_pieces(value)

    def _counted(self, amount: Fraction, name: object) -> Text:
        if self._model == "grid":
            return ngettext(
                "One whole is 100 squares, so {name} is {count} square.",
                "One whole is 100 squares, so {name} is {count} squares.",
                int(amount * 100),
                name=name,
            )
        return ngettext(
            "One whole set is {whole} counters, so {name} is {count} counter.",
            "One whole set is {whole} counters, so {name} is {count} counters.",
            int(amount * self._counters),
            whole=self._counters,
            name=name,
        )

    def _one(self, piece: Piece) -> Text:
        if piece.denominator == 1:
            return ""
        if self._model in ("set", "grid"):
            return self._counted(piece.size, _named(piece))
        return _("It takes {count} of them to fill one whole.", count=piece.denominator)

    def _choose(self, piece: Piece | None) -> None:
        self._chosen = piece
        if piece is None:
            return self._tell(self._described(), self._about_value())
        number, count = self._row.pieces.index(piece) + 1, len(self._row.pieces)
        which = _("Piece {number} of {count} is {size}.", number=number, count=count, size=_named(piece))
        return self._tell(sentences(which, self._one(piece)), _named(piece))

    def _change_spare(self, denominator: int) -> None:
        row, old = self._row, self._row.spare
        if self._model == "set" and self._counters % denominator:
            self._counters = counters_for(denominator) or self._counters
        row.spare = row.new(denominator)
        told = sentences(_("The spare piece is now {size}.", size=_named(row.spare)), self._one(row.spare))
        self._tell(told, f"{_named(row.spare)} {'<' if row.spare.size < old.size else '>'} {_named(old)}")

    def _change_model(self, model: str) -> None:
        row, size = self._row, self.held.denominator if self._row.pieces else 1
        counters = self._counters if self._counters % size == 0 else counters_for(size)
        sizes = sizes_in(model, counters or 1)
        if odd := next((piece for piece in row.pieces if piece.denominator not in sizes), None):
            way_on = _("Take the {pieces} away first.", pieces=piece_name(odd.denominator))
            raise InputError(sentences(_cannot_show(model, odd), way_on))
        self._model, self._counters = model, counters or self._counters
        if row.spare.denominator not in sizes:
            row.spare = row.new(row.pieces[-1].denominator if row.pieces else 2 if 2 in sizes else 1)
        self._choose(None)

    def _add(self) -> None:
        row, before, piece = self._row, self._total, self._row.spare
        if row.total + piece.size > MOST_WHOLES:
            raise InputError(_("There is room for only {most} wholes.", most=MOST_WHOLES))
        was = row.total
        row.pieces.append(piece)
        row.spare, self._chosen = row.new(piece.denominator), None
        if self._can_be_cut_alike:
            return self._choose(None)
        sum_ = f"{before} + {_named(piece)}"
        wholes = math.floor(row.total)
        passed = (
            ngettext("That is exactly {count} whole.", "That is exactly {count} wholes.", wholes)
            if row.total == wholes
            else ngettext("That is more than {count} whole.", "That is more than {count} wholes.", wholes)
        )
        told = sentences(f"{sum_} = {self._total}.", passed if was <= wholes and wholes else None)
        if self._model in ("set", "grid"):
            told = sentences(told, self._counted(row.total, self._total))
        return self._tell(told, sum_ if was else _named(piece))

    def _remove(self, piece: Piece) -> None:
        difference, was_hidden = f"{self._total} − {_named(piece)}", self._can_be_cut_alike
        self._row.pieces.remove(piece)
        self._chosen = None
        if was_hidden or self._can_be_cut_alike:
            taken = _("You took {piece} away.", piece=_named(piece))
            return self._tell(sentences(taken, self._described()), self._about_value())
        told = _("You took one piece away. {sum} = {total}.", sum=difference, total=self._total)
        return self._tell(told, difference)

    def _recut(self, places: range, denominator: int) -> None:
        old = self._row.pieces[places.start : places.stop]
        made = self._row.replace(places, denominator)
        self._chosen = made[0] if self._chosen else None
        alike = " + ".join(str(plainly(over(term.value, denominator))) for term in by_size(old))
        forms = (
            _written(old),
            alike if len(made) > len(old) else None,
            str(plainly(WrittenFraction(len(made), denominator))),
        )
        statement = " = ".join(dict.fromkeys(filter(None, forms)))
        change = (
            _("There are more pieces, but the amount is the same.")
            if len(made) > len(old)
            else _("There are fewer pieces, but the amount is the same.")
        )
        self._tell(sentences(f"{statement}.", change), statement)

    def _lay(self, piece: Piece, place: int) -> None:
        under, top = self._row.pieces[place], _named(piece)
        covered, below = self._row.covered_by(piece, place), _named(under)
        told: Text
        if piece.size == under.size:
            told, statement = _("They match. Both are {size}.", size=top), top
        elif covered:
            statement = f"{top} = {_written(covered)}"
            told = _("It covers exactly {count} pieces: {same}.", count=len(covered), same=statement)
        elif piece.size > under.size:
            told, statement = _("{top} is bigger than {below}.", top=top, below=below), f"{top} > {below}"
        else:
            copies, statement = under.size / piece.size, f"{top} < {below}"
            fit = _("It would take {count} of them to cover it.", count=copies) if copies.denominator == 1 else None
            told = sentences(_("{top} is smaller than {below}.", top=top, below=below), fit)
        self._tell(told, statement, (piece, place))


def _named(piece: Piece) -> str:
    return str(plainly(WrittenFraction(1, piece.denominator)))


def _written(some: Sequence[Piece]) -> str:
    return " + ".join(str(plainly(term)) for term in by_size(some))


def _cannot_show(model: str, piece: Piece) -> Text:
    if model == "grid":
        return _("100 squares cannot be shared into {count} equal groups.", count=piece.denominator)
    if piece.denominator > limits.DENOMINATOR:
        return _("Only a grid can show pieces as small as {size}.", size=_named(piece))
    return _("No set of up to {most} counters can be shared into all these pieces.", most=limits.DENOMINATOR)
