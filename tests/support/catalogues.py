"""The messages in the source, and the catalogues that word them."""

import io
import re
from functools import cache
from pathlib import Path

from babel.messages import extract, mofile, pofile

import fraction_capture_widgets as fcw

PACKAGE = Path(fcw.__file__).parent
CATALOGUES = PACKAGE / "language" / "catalogues"
US_ONLY = re.compile(r"trapezoid|fourth", re.IGNORECASE)


@cache
def source_messages():
    """Each is a string, or a singular and a plural."""
    found = extract.extract_from_dir(
        PACKAGE, [("**.py", "python"), ("**.html", "jinja2")], keywords={"_": None, "ngettext": (1, 2)}
    )
    return list(dict.fromkeys(message for _file, _line, message, _comments, _context in found))


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file)


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def needed(catalogue):
    """Another kind of English needs only the messages that it words differently."""
    if catalogue.locale.language != "en":
        return source_messages()
    return [each for each in source_messages() if US_ONLY.search(" ".join(forms(each))) or catalogue.get(each)]


def updated(path):
    catalogue = read(path)
    wanted = needed(catalogue)
    for message in list(catalogue)[1:]:
        if message.id not in wanted:
            catalogue.delete(message.id)
    for message in wanted:
        if message not in catalogue:
            catalogue.add(message)
    content = io.BytesIO()
    pofile.write_po(content, catalogue, width=120, sort_output=True)
    return content.getvalue()


def compiled(path):
    content = io.BytesIO()
    mofile.write_mo(content, read(path))
    return content.getvalue()
