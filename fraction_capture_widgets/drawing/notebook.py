"""Lets the objects of the lower layers show themselves in a notebook."""

import sys
from html import escape
from typing import Any

_PACKAGE = __name__.partition(".")[0]


def teach_notebook() -> None:
    shell = sys.modules["IPython"].get_ipython()
    if shell is None:
        return
    html = shell.display_formatter.formatters["text/html"]
    # By name, and with imports inside, so that nothing loads until it is shown.
    html.for_type_by_name(f"{_PACKAGE}.core.geometry.polygon", "Polygon", _polygon)
    html.for_type_by_name(f"{_PACKAGE}.language.verdicts", "Verdict", _verdict)
    html.for_type_by_name(f"{_PACKAGE}.games.public.game", "Game", _game)


def _polygon(shape: Any) -> str:
    from .painters.svg import to_svg
    from .shapes.polygons import Look, polygon_scene

    return to_svg(polygon_scene(shape, Look(marks=True, degrees=True)), backdrop=True)


def _game(game: Any) -> str:
    from ..language.locale import locale_for
    from .games import game_scene
    from .painters.svg import to_svg

    return to_svg(game_scene(game.match), locale_for(game.match.setup.settings), backdrop=True)


def _verdict(verdict: Any) -> str:
    return f'<p class="tex2jax_ignore" style="font-size:1.3em">{"✓" if verdict else "✗"} {escape(verdict.message)}</p>'
