"""Fills the templates of whole pages. Every value is escaped."""


def render(package: str, template: str, **values: object) -> str:
    import jinja2  # Pupils never need it.

    pages = jinja2.Environment(loader=jinja2.PackageLoader(package), autoescape=True, undefined=jinja2.StrictUndefined)
    return pages.get_template(template).render(**values)
