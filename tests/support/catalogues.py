"""What there is to translate, and the catalogues that word it."""

import io
import json
import re
from contextlib import redirect_stderr
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, extract, mofile, pofile

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.course import LESSONS
from fraction_capture_widgets.core.typed import numbers, shapes
from fraction_capture_widgets.games.storage.wordings import WORDINGS, name_of
from fraction_capture_widgets.language.lesson_words import NAME_IN_CODE, RESULT
from fraction_capture_widgets.publish import lesson_text, notebooks

PACKAGE = Path(fcw.__file__).parent
CATALOGUES = PACKAGE / "catalogues"
US_ONLY = re.compile(r"trapezoid|fourth", re.IGNORECASE)
IN_NOTES = ("core", "games", str(Path("session/game")))
NOTE_FOR_TRANSLATORS = "Translators:"


def _messages(template):
    keywords = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    notes_begin = {"comment_tags": [NOTE_FOR_TRANSLATORS], "strip_comment_tags": True}
    with redirect_stderr(io.StringIO()):  # Babel warns of an f-string even where it is only a fact.
        found = list(extract.extract_from_dir(PACKAGE, methods, keywords=keywords, **notes_begin))
    for file, _line, message, notes, context in found:
        template.add(message, locations=[(file, None)], auto_comments=notes, context=context)


def _lessons(template):
    for stem, notebook in (notebooks.pupil_edition() | {"play": notebooks.front_page()}).items():
        for cell in notebook.cells:
            pieces = lesson_text.pieces_in_code if cell.cell_type == "code" else lesson_text.pieces_in_text
            for text, context in pieces(cell.source):
                template.add(text, locations=[(f"{stem}.ipynb", None)], context=context)
    for label in ("At most 3?", "Scalene?"):
        template.add(label, context=RESULT, auto_comments=["A lesson has the pupil type this label."])


def _notes(template):
    for name in (f"notes/{lesson.stem}.md" for lesson in LESSONS):
        for text, _context in lesson_text.pieces_in_text((notebooks.SOURCE / name).read_text("utf-8")):
            template.add(text, locations=[(name, None)])


def _manual(template):
    for text, _context in lesson_text.pieces_in_text((PACKAGE.parent / "docs/pupils.md").read_text("utf-8")):
        template.add(text)


def _typed(words, template):
    for english, note in words.items():
        template.add(english, auto_comments=[note] if note else [])


DOMAINS = {
    "messages": _messages,
    "lessons": _lessons,
    "notes": _notes,
    "manual": _manual,
    "typed_numbers": partial(_typed, numbers.WORDS),
    "typed_shapes": partial(_typed, shapes.WORDS),
}


@cache
def template(domain):
    found = Catalog()
    DOMAINS[domain](found)
    for message in found:
        message.flags.clear()  # Babel takes "50% of" for a placeholder.
    return found


def entries(catalogue):
    """By their contexts and their English."""
    return {(message.context, message.id): message for message in catalogue if message.id}


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file)


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def is_draft(path):
    about = path.with_name("about.json")
    return about.exists() and json.loads(about.read_bytes())["is_draft"]


def needed(path):
    """Another kind of English needs only the messages that it words differently."""
    everything = template(path.stem)
    if not path.parent.name.startswith("en_"):
        return everything
    some, has = Catalog(), entries(read(path))
    for key, message in entries(everything).items():
        if key in has or US_ONLY.search(" ".join(forms(message.id))):
            some[message.id] = message
    return some


def begin(code):
    """A new language, as a draft with empty catalogues."""
    locale, folder = Locale.parse(code), CATALOGUES / code
    folder.mkdir()
    about = {"name": locale.display_name[:1].upper() + locale.display_name[1:], "is_draft": True}
    (folder / "about.json").write_text(json.dumps(about, ensure_ascii=False) + "\n", "utf-8")
    for domain in DOMAINS:
        empty = Catalog(locale, header_comment=f"# {locale.english_name}.", project=PACKAGE.name, fuzzy=False)
        (folder / f"{domain}.po").write_bytes(written(empty, domain))


def updated(path):
    """Where the English has changed, the old translation is marked fuzzy, and stands below the old English."""
    catalogue = read(path)
    bring_up_to_date(catalogue, needed(path))
    return written(catalogue, path.stem)


def bring_up_to_date(catalogue, english):
    """Babel's own matching would give a new message the translation of any that is faintly like it."""
    changed = _reworded(entries(catalogue), entries(english))
    for (context, now), old in changed.items():
        catalogue.add(forms(now)[0], old.string, flags=["fuzzy"], user_comments=old.user_comments, context=context)
    catalogue.update(english, no_fuzzy_matching=True, update_creation_date=False)
    for (context, now), old in changed.items():
        catalogue.get(now, context).previous_id = forms(old.id)
    for message in catalogue:
        message.flags &= {"fuzzy"}
        # Babel reads the old English back as a comment.
        message.user_comments = [each for each in message.user_comments if message.fuzzy or not each.startswith("|")]


def _reworded(before, now):
    """For each message that has just come, the one that has just gone with most of the same words, if there is one."""

    def words(message):
        return tuple(re.findall(r"\w+", forms(message.id)[0].casefold()))

    gone = {words(old): old for key, old in before.items() if key not in now and any(forms(old.string))}
    come = (key for key in now if key not in before)
    return {key: gone[like] for key in come for like in get_close_matches(words(now[key]), gone, n=1, cutoff=0.65)}


def written(catalogue, domain):
    content, is_sorted = io.BytesIO(), domain == "messages"  # The others are in the order that they are read.
    pofile.write_po(content, catalogue, 120, sort_output=is_sorted, ignore_obsolete=True, include_previous=True)
    return content.getvalue()


def compiled(path):
    content = io.BytesIO()
    mofile.write_mo(content, read(path))
    return content.getvalue()


def wordings():
    """With every sentence that a record could now hold: a note on a game, or a lesson's question."""
    in_games = (
        each for each in template("messages") if any(file.startswith(IN_NOTES) for file, _line in each.locations)
    )
    in_lessons = (each for each in template("lessons") if each.context not in (None, RESULT, NAME_IN_CODE))
    texts = [text for each in in_games for text in (*forms(each.id), each.context) if text]
    texts += [each.id for each in in_lessons]
    known = json.loads(WORDINGS.read_bytes()) | {name_of(text): text for text in texts}
    assert all(known[name_of(text)] == text for text in texts), "Two sentences have one name"
    return (json.dumps(known, ensure_ascii=False, indent=0, sort_keys=True) + "\n").encode()
