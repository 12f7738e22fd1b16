"""How much work there is in some entries, for telling a pupil."""

from collections.abc import Iterable

from ...core.messages import Text, _, listed, ngettext
from .entries import ANSWER, MOVE, NEW_GAME, SAID, Entry, which_question


def amount_of_work(entries: Iterable[Entry], *, counts_unplayed: bool = True) -> Text:
    """Such as "12 answers and 1 game, in 2 lessons". Empty if nothing was answered, played or set up."""
    marked, said, games, lessons, unplayed = 0, set(), set(), set(), set()
    for entry in entries:
        if entry.what == ANSWER:
            marked += 1
        elif entry.what == SAID:  # Words may be kept several times as they are written.
            said.add(which_question(entry))
        elif entry.what in (NEW_GAME, MOVE) and (entry.data if entry.what == MOVE else entry.data["saved"])["log"]:
            games.add(entry.data["game"])
        else:
            unplayed |= {entry.data["game"]} if entry.what == NEW_GAME else set()
            continue
        lessons.add(entry.lesson)
    if counts_unplayed and unplayed and not lessons:  # It may be a pupil's own design.
        return ngettext("{count} game with no moves yet", "{count} games with no moves yet", len(unplayed))
    answers = marked + len(said)
    work = listed(
        [
            *([ngettext("{count} answer", "{count} answers", answers)] if answers else []),
            *([ngettext("{count} game", "{count} games", len(games))] if games else []),
        ]
    )
    if not (count := len(lessons - {"play"})):
        return work
    where = ngettext("in {count} lesson", "in {count} lessons", count)
    if count < len(lessons):
        return _("{work}, {where} and on other pages", work=work, where=where)
    return _("{work}, {where}", work=work, where=where)
