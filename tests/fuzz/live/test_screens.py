"""What the pupils', the teacher's and the projector's pages send, in any order, and spoilt."""

from hypothesis import strategies as st

from ...widgets.test_clicking_everything import NONSENSE, press_anything
from ..pages import MESSAGES, send
from ..running import fuzz
from ..spoiling import ODD_TEXTS, chances, spoilt
from .classes import in_a_lesson, look_at_everything, panel, reopen, work_in

TYPED = [*NONSENSE, *ODD_TEXTS, "Ada", "cy", "Ben\nDee", "delete"]


class Choices:
    def __init__(self, chance):
        self.choice, self.below = chance.choice, chance.randrange

    def percent(self, share):
        return self.below(100) < share


def test_a_pupil_changes_only_their_own_work_and_the_class_opens_again_as_it_was(room):
    start = in_a_lesson(room)

    @fuzz(100, chance=chances, messages=st.lists(spoilt(MESSAGES), min_size=15, max_size=15))
    def messages_from_pages(chance, messages):
        reopen(room, start)
        live, teacher = room.live, room.teacher()
        pages = {member: panel(room, member) for member in live.roll} | {"teacher": teacher, "wall": room.projector()}
        for message in messages:
            who = chance.choice([*pages, "teacher", "teacher"])
            page, before, table = pages[who], work_in(live), live.table_of(who)
            send(page, message, chance)
            for _press in range(5):
                press_anything(page, Choices(chance), TYPED)
            if who == "teacher":  # As the server turns out the pages of a pupil who was renamed or removed.
                for member in pages.keys() - {"teacher", "wall"}:
                    pages.pop(member).stage.close()
                pages |= {member: panel(room, member) for member in live.roll}
            else:
                own = {each.name: None for each in (table.members if table else [who]) if each != "wall"}
                assert work_in(live) | own == before | own
        for page in pages.values():
            page.stage.close()
        was = work_in(live), live.plan, live.sets, {table.place: table.match.log for table in live.tables}
        room.restart()
        live = room.live
        assert (work_in(live), live.plan, live.sets, {table.place: table.match.log for table in live.tables}) == was
        look_at_everything(room)

    messages_from_pages()
