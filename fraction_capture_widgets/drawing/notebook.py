"""Lets the objects of the lower layers show themselves in a notebook."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

_PACKAGE = __name__.partition(".")[0]


def teach_notebook(reader: Callable[[], Any]) -> None:
    """`reader` gives the notebook's reader, whose language they are shown in."""
    shell = sys.modules["IPython"].get_ipython()
    if shell is None:
        return
    html = shell.display_formatter.formatters["text/html"]
    # By name, and with imports inside, so that nothing loads until it is shown.
    html.for_type_by_name(f"{_PACKAGE}.core.geometry.polygon", "Polygon", partial(_polygon, reader))
    html.for_type_by_name(f"{_PACKAGE}.language.verdicts", "Verdict", _verdict)
    html.for_type_by_name(f"{_PACKAGE}.games.public.game", "Game", partial(_game, reader))
    html.for_type_by_name(f"{_PACKAGE}.explanations.worded", "WordedExplanation", partial(_explanation, reader))


def _polygon(reader: Callable[[], Any], shape: Any) -> str:
    from ..core.settings import Settings
    from .shapes.polygons import Look, polygon_scene

    return _picture(polygon_scene(shape, Look(marks=True, degrees=True)), _as_read(reader, Settings()))


def _game(reader: Callable[[], Any], game: Any) -> str:
    from .games import game_scene

    return _picture(game_scene(game.match), _as_read(reader, game.match.setup.settings))


def _explanation(reader: Callable[[], Any], explanation: Any) -> str:
    return str(replace(explanation, settings=_as_read(reader, explanation.settings))._repr_html_())


def _as_read(reader: Callable[[], Any], settings: Any) -> Any:
    return replace(settings, language=reader().language(settings.language))


def _picture(scene: Any, settings: Any) -> str:
    from ..language.locale import locale_for
    from .painters.svg import to_svg

    locale = locale_for(settings)
    return to_svg(scene, locale, backdrop=True).replace("<svg ", f'<svg lang="{locale.language}" ', 1)


def _verdict(verdict: Any) -> str:
    return f'<p class="tex2jax_ignore" style="font-size:1.3em">{"✓" if verdict else "✗"} {escape(verdict.message)}</p>'
