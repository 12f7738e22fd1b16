"""What every subcommand shares: its language, how it speaks, and how it writes a file."""

from importlib.util import find_spec
from pathlib import Path

import click

from ..core.catalogues import ENGLISH, languages, offered
from ..core.errors import InputError
from ..core.messages import _, either, quoted
from ..games.storage.files import write_bytes
from ..language.locale import locale_of

FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
_LANGUAGE = f"{__package__}.language"


def _keep_language(context: click.Context, _option: click.Parameter, typed: str | None) -> None:
    if typed is None:
        return
    for code, language in languages().items():
        if typed.replace("-", "_").casefold() in (code.casefold(), language.name.casefold()):
            context.meta[_LANGUAGE] = code
            return
    named = either(f"{code} ({language.name})" for code, language in languages().items())
    raise click.BadParameter(f"it must be {named!s}, not {quoted(typed)!s}.")


language_option = click.option(
    "--language",
    metavar="CODE",
    callback=_keep_language,
    expose_value=False,
    is_eager=True,  # So that a fault in another option is told in this language.
    help=f"The language to use: {', '.join(offered())}.",
)


def chosen_language(folder: Path | None = None) -> str:
    """The one that was asked for. Without one, a folder of lessons keeps its own, and the command speaks it too."""
    chosen = click.get_current_context().meta
    if folder:
        from ..publish.copies import language_of

        chosen.setdefault(_LANGUAGE, language_of(folder))
    return str(chosen.get(_LANGUAGE, ENGLISH))


def say(text: object, *, err: bool = False) -> None:
    say_in(chosen_language(), text, err=err)


def say_in(language: str, text: object, *, err: bool = False) -> None:
    """A server may speak from another thread, where Click has no context."""
    click.echo(locale_of(language).say(text), err=err)


def write(file: Path, content: bytes, *endings: str) -> None:
    # A slip such as `--html *.json` must not overwrite a pupil's work.
    if file.exists() and file.suffix.lower() not in endings:
        raise InputError(
            _("{file} exists and is not a {ending} file, so it was left alone.", file=file, ending=endings[0])
        )
    write_bytes(file, content)
    say(_("Wrote {file}", file=file))


def need(module: str, extra: str) -> None:
    if not find_spec(module):
        command = f'pip install ".[{extra}]"'
        raise InputError(
            _("This needs {module}. In the project's folder, run: {command}", module=module, command=command)
        )
