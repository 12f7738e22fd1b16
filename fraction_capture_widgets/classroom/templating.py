"""Fills the templates of whole pages. Every value is escaped."""

from ..core.messages import Message
from ..language.locale import US_ENGLISH


def render(package: str, template: str, **values: object) -> str:
    import jinja2  # Pupils never need it.

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(package), autoescape=True, undefined=jinja2.StrictUndefined, finalize=_in_words
    )
    return pages.get_template(template).render(**values)


def _in_words(value: object) -> object:
    return US_ENGLISH.say(value) if isinstance(value, Message) else value
