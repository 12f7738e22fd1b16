"""Fills the templates of whole pages. Every value is escaped."""

import io

from ..core.messages import Message
from ..language.locale import US_ENGLISH


def render(package: str, template: str, **values: object) -> str:
    return render_file(package, template, **values).decode()


def render_file(package: str, template: str, **values: object) -> bytes:
    import jinja2  # Pupils never need it.

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(package), autoescape=True, undefined=jinja2.StrictUndefined, finalize=_in_words
    )
    # Piece by piece, as a school's report has so many. JSON can hold half a character, which no page can.
    page = io.BytesIO()
    page.writelines(piece.encode(errors="replace") for piece in pages.get_template(template).generate(**values))
    return page.getvalue()


def _in_words(value: object) -> object:
    return US_ENGLISH.say(value) if isinstance(value, Message) else value
