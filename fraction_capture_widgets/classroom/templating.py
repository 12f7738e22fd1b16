"""Fills the templates of whole pages. Every value is escaped."""


def render(template: str, **values: object) -> str:
    import jinja2  # Pupils never need it.

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), autoescape=True, undefined=jinja2.StrictUndefined
    )
    return pages.get_template(template).render(**values)
