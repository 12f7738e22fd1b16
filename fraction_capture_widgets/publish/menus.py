"""JupyterLab's own words, which come in a pack for each language."""

from importlib.metadata import entry_points

from ..core.catalogues import ENGLISH
from ..core.messages import Message, _


def pack_for(language: str) -> str | None:
    """JupyterLab's name for the nearest pack that is installed, such as "es_ES" for "es"."""
    if language == ENGLISH:
        return ENGLISH
    installed = sorted(entry_points(group="jupyterlab.languagepack").names)
    alike = [name for name in installed if name.partition("_")[0] == language.partition("_")[0]]
    return next((name for name in (language, _usual_pack(language), *alike) if name in alike), None)


def how_to_get_pack(language: str) -> Message:
    command = f"pip install jupyterlab-language-pack-{_usual_pack(language).replace('_', '-')}"
    return _("JupyterLab's own menus stay in English. For their language pack, run: {command}", command=command)


def _usual_pack(language: str) -> str:
    """A pack is named for a language and the country where it is most likely to be met."""
    try:
        from babel.core import get_global
    except ImportError:  # It comes with JupyterLab.
        return language
    likely, base = get_global("likely_subtags"), language.partition("_")[0]
    full = likely.get(language) or likely.get(base)
    return f"{base}_{full.rpartition('_')[2]}" if full else language
