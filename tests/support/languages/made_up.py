"""A language that is longer than English and has none of its letters, so any English on a page missed the catalogue."""

import json
import re
import shutil
from gettext import NullTranslations
from itertools import cycle, islice
from math import ceil
from string import ascii_letters

from babel.messages import Catalog, mofile

from fraction_capture_widgets.core.catalogues import languages

from ..catalogues import CATALOGUES, entries, forms, template

MADE_UP = "qaa"
"""ISO 639 keeps this code for private use."""
_SMALL = "áḃçḋéḟğĥíĵķĺṁñöṗǫŕšţüṽŵẋýž"
_LOOK_ALIKES = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
_KEPT_OR_WORD = re.compile(r"(\{[^}]*\}|`[^`]*`|\]\([^)]*\)|</?[a-z][^>]*>|&\w+;)|[A-Za-z]+")
_SHORT_LABEL = 10

_ENGLISH = """part => {
    const texts = [], isCode = each => each.closest("code, pre, .fcw-code, .jp-InternalAnchorLink");
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) if (!isCode(text.parentElement)) texts.push(text.data);
    for (const each of [part, ...part.querySelectorAll("*")].filter(each => !isCode(each))) {
        const names = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "label"];
        texts.push(...[...names, "data-asleep", "data-covered"].map(name => each.getAttribute(name)));
        texts.push(...JSON.parse(each.dataset.drag ?? "{}").sayings ?? []);
        if (each instanceof HTMLElement) for (const side of ["::before", "::after"])
            texts.push(getComputedStyle(each, side).content.match(/".*"/)?.[0]);
    }
    return [...new Set(texts)].filter(text => text && /[A-Za-z]{2}/.test(text));
}"""


def lengthened(english):
    """Each word grows by 40%, or by 60% in a short label. Placeholders, code, tags and addresses are kept."""
    growth = 1.6 if len(english) <= _SHORT_LABEL else 1.4

    def longer(word):
        more = islice(cycle(word.lower()), ceil(growth * len(word) - 0.5) - len(word))
        return (word + "".join(more)).translate(_LOOK_ALIKES)

    return _KEPT_OR_WORD.sub(lambda found: found[1] or longer(found[0]), english)


def _is_shown(context):
    return not (context or "").startswith("grammar:")


class MadeUp(NullTranslations):
    """For a test that needs no folder."""

    def gettext(self, message):
        return lengthened(message)

    def pgettext(self, context, message):
        return lengthened(message) if _is_shown(context) else message

    def ngettext(self, one, many, count):
        return lengthened(one if count == 1 else many)


def write_catalogues(folder):
    """A copy of ours, with this language as a draft. Returns the code that points a new kernel at it."""
    shutil.copytree(CATALOGUES, folder, ignore=shutil.ignore_patterns("*.po"), dirs_exist_ok=True)
    (folder / MADE_UP).mkdir()
    (folder / MADE_UP / "about.json").write_text(json.dumps({"name": lengthened("Made up"), "is_draft": True}))
    for domain in ("messages", "lessons", "notes"):
        catalogue = Catalog(MADE_UP, fuzzy=False)
        for (context, english), message in entries(template(domain)).items():
            if _is_shown(context):
                worded = tuple(map(lengthened, forms(english)))
                catalogue.add(english, worded if message.pluralizable else worded[0], context=context)
        with (folder / MADE_UP / f"{domain}.mo").open("wb") as file:
            mofile.write_mo(file, catalogue)
    return f"import pathlib, fraction_capture_widgets.core.catalogues as it; it.FOLDER = pathlib.Path({str(folder)!r})"


def english_in(part, as_written=()):
    """In a locator's text and pictures, and in what it tells a screen reader. Names and the like stay `as_written`."""
    texts = part.evaluate_all(f"parts => parts.flatMap({_ENGLISH})")
    names = [*as_written, *(language.name for language in languages().values())]
    kept = re.compile("|".join([*map(re.escape, names), r"[A-Z][A-Za-z ]*…[A-Za-z]*"]))  # A long name is cut short.
    return [f"“{text}” is in English" for text in texts if re.search("[A-Za-z]{2}", kept.sub(" ", text))]
