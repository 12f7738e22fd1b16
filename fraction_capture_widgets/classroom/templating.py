"""Fills the templates of whole pages. Every value is escaped."""

import io

from ..core.messages import Message
from ..language.locale import US_ENGLISH, Locale, language_tag


def render(package: str, template: str, locale: Locale = US_ENGLISH, **values: object) -> str:
    return render_file(package, template, locale, **values).decode()


def render_file(package: str, template: str, locale: Locale = US_ENGLISH, **values: object) -> bytes:
    """A message is worded as it is written out. The template has the `locale`, for its `lang`."""
    import jinja2  # Pupils never need it.

    def in_words(value: object) -> object:
        return locale.say(value) if isinstance(value, Message) else value

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(package), autoescape=True, undefined=jinja2.StrictUndefined, finalize=in_words
    )
    pages.globals["locale"] = locale
    pages.filters.update(said=locale.say, language_tag=language_tag)
    # Piece by piece, as a school's report has so many. JSON can hold half a character, which no page can.
    page = io.BytesIO()
    page.writelines(piece.encode(errors="replace") for piece in pages.get_template(template).generate(**values))
    return page.getvalue()
