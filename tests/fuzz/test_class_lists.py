"""Class lists: pasted, as CSV in any encoding, and as workbooks."""

import csv
import io
from contextlib import suppress

import pytest
from hypothesis import strategies as st

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.report.roster import cells
from fraction_capture_widgets.classroom.report.roster.class_list import pasted_class_list, read_class_list
from fraction_capture_widgets.classroom.report.roster.matching import attendance
from fraction_capture_widgets.publish.archive import zipped

from ..classroom.test_class_list import TABLES
from .running import fuzz
from .spoiling import ODD_TEXTS, chances, damaged, reworded

FIRST = ["Ada", "José", "Mary Ann", "Zoë", "Grace", "Missy", "Max", "Jean-Luc", "Ángel", "Page", "May"]
LAST = ["Lovelace", "García López", "O’Neil", "de la Cruz", "Child", "Ng", "Page", "Last", "Grade", "Room", "Müller"]
HEADINGS = [("First name", "Last name"), ("Forename", "Surname"), ("Nombre", "Apellidos")]
OTHERS = {
    "Class": "4B",
    "Email": "a@school.example",
    "Parent name": "Pat Day",
    "ID": "1007",
    "Notes": 'a, "b"; c',
    "": "",
}


def workbook_parts(table):
    shared = [cell for row in table for cell in row]
    rows = (
        "".join(
            f'<c r="{"ABCDEFGHIJ"[at]}{number}" t="s"><v>{shared.index(cell)}</v></c>' for at, cell in enumerate(row)
        )
        for number, row in enumerate(table, 1)
    )
    return {
        "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="one"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="one" Target="one.xml"/></Relationships>',
        "xl/sharedStrings.xml": f"<sst>{''.join(f'<si><t>{cell}</t></si>' for cell in shared)}</sst>",
        "xl/one.xml": f"<worksheet><sheetData>{''.join(f'<row>{row}</row>' for row in rows)}</sheetData></worksheet>",
    }


def workbook(parts):
    return zipped({name: text.encode() for name, text in parts.items()})


@st.composite
def exports(draw):
    """What a school's system might save, with the names that are in it."""
    chance = draw(chances)
    pupils = draw(st.lists(st.tuples(st.sampled_from(FIRST), st.sampled_from(LAST)), min_size=1, max_size=6))
    columns = [[heading, *names] for heading, *names in zip(chance.choice(HEADINGS), *pupils, strict=True)]
    columns += [[heading, *[OTHERS[heading]] * len(pupils)] for heading in chance.sample(list(OTHERS), 3)]
    chance.shuffle(columns)
    table = [*chance.choice([[], [["Register"], []]]), *zip(*columns, strict=True)]
    quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(text := io.StringIO(), delimiter=chance.choice(",;\t"), quoting=quoting).writerows(table)
    saved = text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    return workbook(workbook_parts(table)) if draw(st.booleans()) else saved, list(map(" ".join, pupils))


@fuzz(2, export=exports())
def test_every_pupil_under_the_headings_is_found(export):
    content, names = export
    assert [pupil.name for pupil in read_class_list("list", content).pupils] == names


PARTS = workbook_parts([["Surname", "Name"], ["Lovelace", "Ada"], ["García", "José"]])
spoilt_workbooks = st.one_of(
    reworded([text], "-1 99 ZZZ XFD é").map(lambda changed, name=name: workbook(PARTS | {name: changed}))
    for name, text in PARTS.items()
)
files = [table.encode(encoding) for table in TABLES for encoding in ("utf-8", "utf-16", "cp1252")]
pasted = reworded(TABLES, " ".join(ODD_TEXTS) + ' " ; , | sep= - 1. Name')


@fuzz(given=pasted | damaged(files) | damaged([workbook(PARTS)]) | spoilt_workbooks)
def test_a_spoilt_list_is_refused_or_can_be_used_and_a_class_takes_all_of_it_or_none(room, given):
    try:
        listed = pasted_class_list(given) if isinstance(given, str) else read_class_list("list", given)
    except fcw.InputError:
        return
    assert all(pupil.name.strip() for pupil in listed.pupils)
    assert attendance(listed, {"Ada": True, "José G": False})
    with suppress(fcw.InputError):
        room.live.roll.add_all(pupil.name for pupil in listed.pupils)
    assert len(room.live.roll) in (0, len(listed.pupils))
    room.live.erase()


def test_a_cell_far_to_the_right_costs_nothing():
    sheet = PARTS["xl/one.xml"].replace("</row>", '<c r="XFD1" s="1"/></row>')
    assert cells.sheets_in("list", workbook(PARTS | {"xl/one.xml": sheet})) == cells.sheets_in("list", workbook(PARTS))


@pytest.mark.parametrize(("limit", "most"), [("_MOST_CELLS", 20), ("_MOST_UNPACKED", 2000)])
def test_the_limits_on_a_workbook_hold_for_all_its_sheets_together(monkeypatch, limit, most):
    monkeypatch.setattr(cells, limit, most)
    many = '<workbook xmlns:r="r">' + '<sheet r:id="one"/>' * 10 + "</workbook>"
    assert read_class_list("list", workbook(PARTS)).pupils
    with pytest.raises(fcw.InputError, match="not a list that can be read"):
        read_class_list("list", workbook(PARTS | {"xl/workbook.xml": many}))
