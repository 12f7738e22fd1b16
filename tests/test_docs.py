import re
from itertools import filterfalse
from pathlib import Path

import pytest

import fraction_capture_widgets as fcw
from fraction_capture_widgets.exercises.fractions import naming
from fraction_capture_widgets.exercises.scope import Scope
from fraction_capture_widgets.games.chance import Chance

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page):
    return re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def is_for_the_package(example):
    return example.startswith("@dataclass")


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_run(page):
    names = {"lesson": fcw.Lesson(2)}  # As in any of our lessons.
    for example in filterfalse(is_for_the_package, examples(page)):
        exec(example, names)
    assert names["fcw"] is fcw


def test_the_example_of_a_kind_works_where_it_belongs_and_explains_a_wrong_answer():
    (example,) = filter(is_for_the_package, examples(ROOT / "docs/contributing.md"))
    names = dict(vars(naming))
    exec(example, names)
    question = names["RestOfTheWhole"].generate(Chance(1), Scope(level=1))
    assert question.is_sound() and question.mark(question.key) and fcw.check_statement(question.working)
    question = names["RestOfTheWhole"](fcw.WrittenFraction(3, 8))
    assert question.mark("5/3").misconception == "part_to_part"
    for answer, told in (("5/3", "more than 1 whole"), ("1/2", "less than 1 whole")):
        assert told in str(question.explain(answer))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_resolve(page):
    broken = []
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE) if anchor else []
        if not target.exists() or (
            anchor and anchor not in [each.lower().rstrip("?").replace(" ", "-") for each in headings]
        ):
            broken.append(link)
    assert broken == []


def test_every_page_is_listed_and_every_public_name_is_described():
    readme, interface = (ROOT / "README.md").read_text("utf-8"), (ROOT / "docs/interface.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
    pinned = re.findall(r"^[\w.]*?(\w+)(?:\(|$)", (ROOT / "tests/public-names.txt").read_text(), re.MULTILINE)
    assert [name for name in pinned if not re.search(rf"\b{name}\b", interface)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_source_files_that_are_named_exist(page):
    files = [
        path.as_posix()
        for top in ("fraction_capture_widgets", "hub", "tests", "tools")
        for path in (ROOT / top).rglob("*")
    ]
    named = set(re.findall(r"`([\w/]+\.(?:py|js|po))`", page.read_text("utf-8"))) - {"run.py"}
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in files)] == []
