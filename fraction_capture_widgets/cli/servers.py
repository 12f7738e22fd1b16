"""The subcommands that start a server."""

import os
import signal
import subprocess
import sys
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ..classroom.other_class import other_class
from ..core.errors import InputError
from ..core.messages import _, quoted
from ..games.storage.files import exists, read_bytes
from ..games.storage.usual_folders import CLASS_FOLDER, PUPILS_FOLDER, TEACHERS_FOLDER, in_either_edition
from .editions import copy, edition_for, mention_menus, own_option, teacher_flag
from .passing_on import Known, PassedOn, sort_out
from .terminal import FILE, FOLDER, chosen_language, language_option, need, say, say_in

_PASS_ON = {"ignore_unknown_options": True}
# JupyterLab would otherwise ask the internet for news, and PyPI about updates and extensions.
_NO_INTERNET = {
    "--LabApp.news_url": "None",
    "--LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager": "readonly",
}


@click.command(context_settings=_PASS_ON)
@teacher_flag
@language_option
@click.argument("arguments", nargs=-1, metavar="[FOLDER] [JUPYTER OPTIONS]")
def lab(teacher: bool, arguments: Sequence[str]) -> None:
    """Copy the lessons, never over a changed file, and open JupyterLab. Name a lesson's file to open that one."""
    from ..publish import notebooks
    from ..publish.starter import write_starter

    need("jupyterlab", "lab")
    given = sort_out(arguments, _labs_options)
    usual = Path(TEACHERS_FOLDER if teacher else PUPILS_FOLDER)
    folder, to_open = _folder_in(given.words, usual, is_first=not arguments or not arguments[0].startswith("-"))
    language = chosen_language(folder)
    _check_root(given, folder)
    given.settle_port("ServerApp")
    edition = edition_for(teacher, language)
    if not teacher:
        edition = notebooks.locked(edition)
    copy(folder, edition)
    to_open = [_as_copied(word, folder) for word in to_open[:1]]  # Jupyter looks at no later word.
    mention_menus()
    # These settings start any notebook's kernel without asking, as "Select Kernel" would stop a pupil.
    settings = notebooks.PACKAGE / "publish" / "lab_settings"
    ours = {"--LabApp.default_url": f"/lab/tree/{next(iter(edition))}.ipynb", "--LabApp.app_settings_dir": settings}
    # Jupyter stops if it is given one of these twice.
    defaults = [f"{name}={value}" for name, value in (ours | _NO_INTERNET).items() if given.value_of(name) is None]
    os.environ["PYTHONSTARTUP"] = str(settings / "kernel_startup.py")
    with TemporaryDirectory() as extensions:
        write_starter(Path(extensions), edition, language=language)
        starter = f"--LabApp.extra_labextensions_path={extensions}"
        _serve(folder, "jupyterlab", *defaults, starter, *given.options, *to_open)


def _labs_options() -> Known:
    from jupyter_server.serverapp import aliases, flags
    from jupyterlab.labapp import LabApp

    return {*aliases, *LabApp.aliases}, {*flags, *LabApp.flags}


def _folder_in(words: list[str], usual: Path, *, is_first: bool) -> tuple[Path, list[str]]:
    """And what JupyterLab is to open in it. The first word may be either."""
    if not words or _is_to_open(words[0], usual, is_first=is_first):
        return usual, words
    first, *to_open = words
    if exists(Path(first)) and not _is_folder(first):
        raise InputError(_("{name} is a file. Name a folder for the lessons.", name=quoted(first)))
    if to_open and not _is_in(Path(first), to_open[0]):
        if to_open[0].endswith(".ipynb"):
            raise _no_such_notebook(to_open[0], Path(first))
        raise InputError(
            _(
                "Name one folder, not both {first} and {second}. If its name has spaces, put it in quotes.",
                first=quoted(first),
                second=quoted(to_open[0]),
            )
        )
    if first.endswith(".ipynb") and not _is_folder(first):
        if not is_first:
            raise _no_such_notebook(first, usual)
        say(_("No lesson is called {name}, so that is taken for the name of a folder.", name=quoted(first)), err=True)
    return Path(first), to_open


def _is_to_open(word: str, usual: Path, *, is_first: bool) -> bool:
    """After an option, whatever Jupyter can find from inside the usual folder is its to open, as "." is."""
    if is_first:  # A file that is here must not be taken for its namesake among the lessons.
        return word.endswith(".ipynb") and not os.path.lexists(word) and _is_in(usual, word)
    could_take_lessons = Path(word).is_absolute() and _is_folder(word) and os.access(word, os.W_OK)
    return usual.resolve().is_relative_to(Path(word).resolve()) if could_take_lessons else _is_in(usual, word)


def _no_such_notebook(name: str, folder: Path) -> InputError:
    return InputError(_("There is no {name} in {folder}. Check its spelling.", name=quoted(name), folder=folder))


def _check_root(given: PassedOn, folder: Path) -> None:
    for option in ("--notebook-dir", "--ServerApp.root_dir"):
        # Jupyter looks for it from inside the folder, which may not have been made yet.
        root = os.path.realpath(folder / os.path.expanduser(given.value_of(option) or ""))  # noqa: PTH111
        if folder.resolve().is_relative_to(root):
            continue
        if not _is_folder(root):
            raise InputError(_("Leave out {option}, and name the folder by itself.", option=option))
        warning = _(
            "The lessons are in {folder}, which is outside {root}, so JupyterLab will not show them. "
            "To see them, leave out {option}.",
            folder=folder,
            root=root,
            option=option,
        )
        say(warning, err=True)


def _as_copied(name: str, folder: Path) -> str:
    """A lesson's own name will do for the teacher's copy of it."""
    for each in (name, f"teacher-{name}"):
        if exists(folder / each):
            return each
    raise _no_such_notebook(name, folder)


def _is_folder(name: str) -> bool:
    return os.path.isdir(name)  # noqa: PTH112 - Path's own raises for a long name


def _is_in(folder: Path, name: str) -> bool:
    """Or will be, once the folder has been made and the lessons copied there."""
    from ..publish.notebooks import OUR_STEMS

    home, path = (Path(os.path.realpath(each)) for each in (folder, folder / name))
    is_ours = path.parent == home and path.suffix == ".ipynb" and path.stem in OUR_STEMS
    return is_ours or home.is_relative_to(path) or exists(path)


@click.command(context_settings=_PASS_ON)
@click.argument("arguments", nargs=-1, metavar="[NOTEBOOK] [VOILA OPTIONS]")
@language_option
@own_option
def play(arguments: Sequence[str], own: Path | None) -> None:
    """Open the games and lessons with no code in sight."""
    need("voila", "play")
    from ..publish import notebooks
    from ..publish.voila import for_voila
    from ..server.play import FrontPageVoila, run_play

    given = sort_out(arguments, lambda: (FrontPageVoila.aliases, FrontPageVoila.flags))
    language = chosen_language()
    edition = for_voila(own, language)
    _check_page(given.words, edition)
    given.settle_port("Voila")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        notebooks.copy_into(Path(folder), notebooks.as_files(edition))
        run_play(Path(folder), [*given.options, *given.words], partial(say_in, language), language)


def _check_page(words: list[str], stems: Collection[str]) -> None:
    """Voilà takes one notebook or folder, which it looks for from among our pages."""
    ours = {Path(), *(Path(f"{stem}.ipynb") for stem in stems)}
    for place, path in enumerate(map(Path, words)):
        if place or not (path in ours or (path.is_absolute() and exists(path))):
            raise InputError(
                _("Leave out {word}. To add lessons of your own, use --lessons FOLDER.", word=quoted(words[place]))
            )


@click.command("class")
@click.argument("folder", type=FOLDER, required=False)
@click.option("--roster", type=FILE, help="A class list, so that pupils can pick their names.")
@click.option("--port", type=click.IntRange(1, 65535), help="Without it, 8765 or another that is free.")
@click.option("--ip", metavar="ADDRESS", help="Open the class to the network at once, at this address of yours.")
@click.option("--no-browser", is_flag=True, help="Only print the links.")
@own_option
@language_option
def live_class(
    folder: Path | None, roster: Path | None, port: int | None, ip: str | None, no_browser: bool, own: Path | None
) -> None:
    """Start a live class, or go on with the one in FOLDER."""
    if folder is None:
        folder = in_either_edition(Path(PUPILS_FOLDER, CLASS_FOLDER))
        if other := other_class(folder):
            say(other)
    if "JUPYTERHUB_SERVICE_NAME" in os.environ:
        need("jupyterhub", "hub")
        from ..server.launch import run_hub_service

        run_hub_service(folder, own, partial(say_in, chosen_language()), language=chosen_language())
        return
    for module in ("voila", "segno"):
        need(module, "class")
    from ..classroom.report.roster.class_list import read_class_list
    from ..server.launch import run_class

    class_list = read_class_list(roster.name, read_bytes(roster)) if roster else None
    if class_list and class_list.warning:
        say(class_list.warning, err=True)
    run_class(
        folder,
        own,
        class_list,
        port,
        ip,
        opens_browser=not no_browser,
        say=partial(say_in, chosen_language()),
        language=chosen_language(),
    )


def _serve(folder: Path, module: str, *arguments: str) -> None:
    with subprocess.Popen([sys.executable, "-m", module, *arguments], cwd=folder) as server:
        signal.signal(signal.SIGTERM, lambda *_signal: server.terminate())
        while server.returncode is None:
            try:
                server.wait()
            except KeyboardInterrupt:  # The server has it too, and may be asking whether to stop.
                continue
    sys.exit(server.returncode)
