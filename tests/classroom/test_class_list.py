import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.report.roster.class_list import pasted_class_list, read_class_list
from fraction_capture_widgets.classroom.report.roster.matching import attendance
from fraction_capture_widgets.publish.archive import zipped

NAMES = ["Ada Lovelace", "José García", "Mary Ann O’Neil"]
TABLES = [
    "Ada Lovelace\nJosé García\n\nMary Ann O’Neil\n",
    "1. Ada Lovelace\r2. José García\r3. Mary Ann O’Neil",
    "Ada Lovelace, José García, Mary Ann O’Neil",
    '"Lovelace, Ada"\r\n"García, José"\r\n"O’Neil, Mary Ann"',
    "Class 4B\n7\tLovelace, Ada\tF\n8\tGarcía, José\tM\n9\tO’Neil, Mary Ann\tF",
    "Ada Lovelace,Oak,a@x.org\nJosé García,Oak,j@x.org\nMary Ann O’Neil,Oak,m@x.org",
    "Students;;\n;;\nStudent;Surname;Forename\n1;Lovelace;Ada\n2;García;José\n3;O’Neil;Mary Ann\nTotal;3;",
    "sep=;\nName;Vorname\nLovelace;Ada\nGarcía;José\nO’Neil;Mary Ann",
    "Name,Surname\nAda,Lovelace\nJosé,García\nMary Ann,O’Neil",
    'Parent name,STUDENT_NAME\nAnne Byron,"Lovelace, Ada"\nEva Ruiz,"García, José"\nPat Day,"O’Neil, Mary Ann"',
    "First,Last\nAda,Lovelace\nJosé,García\nMary Ann,O’Neil",
    "Ada Lovelace, José García,\nMary Ann O’Neil",
    "1\tAda Lovelace\t2\tJosé García\n3\tMary Ann O’Neil",
    "Year 4,Ada Lovelace\nYear 4,José García\nYear 4,Mary Ann O’Neil",
    "Oak register,,\nAda Lovelace,F,9\nJosé García,M,9\nMary Ann O’Neil,F,10",
    "Ada Lovelace,F,Anne Byron\nJosé García,F,Eva Ruiz\nMary Ann O’Neil,F,Pat Day",
    "Ada Lovelace <a@x.org>\nJosé García <j@x.org>\nMary Ann O’Neil <m@x.org>\nPage 1 of 1",
    "Preferred Surname,Preferred Forename\nLovelace,Ada\nGarcía,José\nO’Neil,Mary Ann",
    "First Name [Required],Name (last)\nAda,Lovelace\nJosé,García\nMary Ann,O’Neil",
    'Name\n"Ada Lovelace\nJosé García\nMary Ann O’Neil',
    "Class 4B, spring term\nAda Lovelace\nJosé García\nO’Neil, Mary Ann",
    "Name\nAda Lovelace\nJosé García\nName\nMary Ann O’Neil",
    *(f"Ada Lovelace\nJosé García, {note}\nMary Ann O’Neil" for note in ("4B", "Year 4", "F", "EAL", "(new)", "left")),
]


def names(content):
    return [pupil.name for pupil in read_class_list("list.csv", content).pupils]


@pytest.mark.parametrize("table", TABLES)
def test_a_list_reads_the_same_however_it_was_saved(table):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"):
        assert names(table.encode(encoding)) == NAMES, encoding
    assert [pupil.name for pupil in pasted_class_list(table).pupils] == NAMES


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Иван Петров\nМария Орлова", "cp1251"), ("Νίκος Παππάς\nΕλένη Δήμου", "cp1253"), ("Michał\nŁucja", "cp1250")],
)
def test_other_alphabets_are_read_and_the_guess_is_owned(text, encoding):
    assert names(text.encode(encoding)) == text.split("\n")
    assert read_class_list("x", text.encode(encoding)).letters_guessed
    assert not read_class_list("x", text.encode()).letters_guessed


def test_a_workbook_is_read_from_the_sheet_with_the_names():
    own = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="r"'
    shared = "<si><t>Last name</t></si><si><t>First name</t></si><si><r><t>Love</t></r><r><t>lace</t></r></si>"

    def inline(at, words):
        return f'<c r="{at}" t="inlineStr"><is><t>{words}</t></is></c>'

    parts = {
        "workbook.xml": f'<workbook {own}><sheets><sheet r:id="a"/><sheet r:id="b"/></sheets></workbook>',
        "_rels/workbook.xml.rels": '<all><it Id="a" Target="notes.xml"/><it Id="b" Target="/xl/list.xml"/></all>',
        "sharedStrings.xml": f"<sst {own}>{shared}</sst>",
        "notes.xml": f"<worksheet {own}><row>{inline('A1', 'Bring glue')}</row></worksheet>",
        "list.xml": f'<worksheet {own}><row><c r="B1" t="s"><v>0</v></c><c r="D1" t="s"><v>1</v></c></row>'
        f'<row><c r="A2"><v>7</v></c><c r="B2" t="s"><v>2</v></c>{inline("D2", "Ada")}</row></worksheet>',
    }
    assert names(zipped({f"xl/{name}": xml.encode() for name, xml in parts.items()})) == ["Ada Lovelace"]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"Name\n",
        b"Name,Class\n,4B",
        b"1,2\n3,4",
        b"%PDF-1.4",
        b'{"a": 1}',
        b"PK\x03\x04cut",
        b"\xd0\xcf\x11\xe0\x01\x02",
    ],
)
def test_what_is_no_list_is_refused_by_name(content):
    with pytest.raises(fcw.InputError, match=r"list\.csv"):
        names(content)


@pytest.mark.parametrize("heading", ["", "Name\n", "Class 4B\n"])
@pytest.mark.parametrize("others", [["Ava Brooks", "Dev Patel", "Noah Kim"], ["Ava", "Dev", "Noah"]])
@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("García, Lucía", "Lucía García"),
        ('"García, Lucía"', "Lucía García"),
        ("García López, Ana María", "Ana María García López"),
        ("de la Cruz, Ana", "Ana de la Cruz"),
        ("Lucía, G", "G Lucía"),
        ("Martin King, Jr.", "Martin King Jr."),
        ("King, Jr., Martin", "Martin King Jr."),
        ("Bell, Kate, k@x.org", "Kate Bell"),
    ],
)
def test_one_name_with_a_comma_among_plain_ones_is_kept_whole(heading, others, line, name):
    for at in range(len(others) + 1):
        text = heading + "\n".join([*others[:at], line, *others[at:]])
        assert [each.name for each in pasted_class_list(text).pupils] == [*others[:at], name, *others[at:]]
        assert names(text.encode()) == [*others[:at], name, *others[at:]]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Ava Brooks\nde la Cruz, Ana", ()),
        ("1. Ava Brooks\n2. Bell, Kate\n3. Dev Patel", ()),
        ("Name,Class\nAva Brooks,Oak", ()),
        ("Ava Brooks,\nDev Patel,nut allergy,4\nNoah Kim,\nMia,", ("nut allergy",)),
        ("Ada\tMary\tLovelace\nBo\tJun\tLi", ("Lovelace", "Li")),
        ("Bell, Kate\nBell, Tom\nBell, Sam", ("Bell",)),
        ("García López, Ana\nRuiz Díaz, Ana", ("Ana",)),
        ("Ava Brooks\nGrade, Ada\nDev Patel", ("Grade", "Ada")),
        ("Name,Class\nAva Brooks,Oak\nGarcía, Lucía,Oak", ("Lucía", "Oak")),
    ],
)
def test_words_that_may_be_part_of_a_name_are_never_left_out_in_silence(text, left_out):
    for read in (pasted_class_list(text), read_class_list("list.csv", text.encode())):
        assert (read.left_out, bool(read.warning)) == (left_out, bool(left_out))


@pytest.mark.parametrize("mark", "\t;|")
def test_only_a_comma_joins_two_cells_into_one_name(mark):
    text = "Ava Brooks|Oak\nDev Patel\nNoah Kim|Oak\nMia Chen".replace("|", mark)
    assert names(text.encode()) == ["Ava Brooks", "Dev Patel", "Noah Kim", "Mia Chen"]


@pytest.mark.parametrize(
    "text",
    [
        "Class 4B\nAva Brooks\nDev Patel\nPage 1 of 1",
        "S1001,Ava Brooks,F,4B\nS1002,Dev Patel,M,4B",
        "Ava Brooks\tYear 4\tFemale\nDev Patel\tYear 4\tMale",
    ],
)
def test_codes_and_numbered_titles_bring_no_warning(text):
    read = pasted_class_list(text)
    assert ([each.name for each in read.pupils], read.warning) == (["Ava Brooks", "Dev Patel"], "")


@pytest.mark.parametrize("line", ["Mia Chen, Leo Park", "Mia Chen, Oak", "García López, Ana María"])
def test_a_line_that_may_begin_with_a_whole_name_is_never_joined_in_silence(line):
    warning = pasted_class_list(f"Ava Brooks\nBell, Kate\nDev Patel\nKing Lee, Jr.\nNoah Kim\nBo Li\n{line}").warning
    assert str(warning) == f"Check that each of these is one pupil's name: “{line}”"


def matched(listed, *typed):
    return attendance(pasted_class_list(listed), dict.fromkeys(typed, True))


@pytest.mark.parametrize("heading", ["", "Name\n"])
@pytest.mark.parametrize("listed", ["Lovelace, Ada\nGarcía, José\nLi, Bo", "Ada\tLovelace\nJosé\tGarcía\nBo\tLi"])
def test_two_halves_match_in_either_order(heading, listed):
    found = matched(heading + listed, "ada", "Jose Garcia")
    assert ([set(name.split(", ")) for name in found.missing], found.unsure) == ([{"Bo", "Li"}], [])
    assert [typed for typed, _name in found.shortened] == ["ada"]


def test_a_guess_is_never_taken_for_a_match():
    listed = "Ada Lovelace\nAda King\nSamuel Roy\nChloe Wu\nBen Day\nCy Young\nDi Fox"
    found = matched(listed, "Ada", "Ada K", "Sam", "Cloe", "Ninja", "Ben", "Ben Day", "Young")
    assert found.unsure == [
        ("Ada", ["Ada Lovelace", "Ada King"]),
        ("Sam", ["Samuel Roy"]),
        ("Cloe", ["Chloe Wu"]),
        ("Young", ["Cy Young"]),
    ]
    assert (found.missing, found.strangers) == (["Di Fox"], ["Ninja"])
    assert found.split == [("Ben Day", ["Ben", "Ben Day"])]


def test_a_name_and_an_initial_do_not_spell_another_pupil():
    assert matched("Jo Ellis\nJoe", "Jo E").missing == ["Joe"]
    assert matched("Ann A\nAnna Lee", "Anna").missing == ["Ann A"]
    assert matched("Maryann Lee\nBo Li", "Mary Ann").missing == ["Bo Li"]


def test_a_first_name_may_be_short_for_that_of_a_pupil_with_no_work():
    found = matched("Sam Roy\nSamuel Day", "Sam")
    assert (found.unsure, found.missing, found.empty) == ([("Sam", ["Sam Roy", "Samuel Day"])], [], [])
    assert matched("Sam Roy\nSamuel Day", "Sam R").missing == ["Samuel Day"]
    assert matched("Sam Roy\nSamuel Day", "Sam", "Samuel").unsure == []


def test_namesakes_numbers_and_empty_files():
    assert matched("Sam\nSam\nBo", "Sam").unsure == [("Sam", ["Sam", "Sam"])]
    assert matched("Pupil 1\nPupil 12\nPupil 13", "Pupil 1", "Pupil 13").missing == ["Pupil 12"]
    assert matched("Ada Lovelace\nBo Li", "Ada King").missing == ["Ada Lovelace", "Bo Li"]
    assert attendance(pasted_class_list("Ada\nBo"), {"Ada": False, "Bo": True}).empty == ["Ada"]
