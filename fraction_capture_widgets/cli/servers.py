"""The subcommands that start a server."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ..core.errors import InputError
from ..core.messages import _, quoted
from ..games.storage.files import read_bytes
from .editions import copy, edition_for, mention_menus, own_option, teacher_flag
from .passing_on import Known, PassedOn, sort_out
from .terminal import FILE, FOLDER, chosen_language, language_option, need, say, say_in

USUAL_FOLDER = "my-lessons"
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
    usual = Path(f"{USUAL_FOLDER}-teacher" if teacher else USUAL_FOLDER)
    folder, to_open = _folder_in(given, usual, is_first=not arguments or not arguments[0].startswith("-"))
    language = chosen_language(folder)
    given.check_port("ServerApp")
    edition = edition_for(teacher, language)
    copy(folder, edition)
    to_open = [_as_copied(word, folder) for word in to_open]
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


def _folder_in(given: PassedOn, usual: Path, *, is_first: bool) -> tuple[Path, list[str]]:
    """And what JupyterLab is to open in it. The first word may be either."""
    first, *to_open = given.words or [str(usual)]
    # Where a folder's name is expected, a file that is here must not be taken for its namesake among the lessons.
    may_be_opened = not is_first or (first.endswith(".ipynb") and not os.path.lexists(first))
    if may_be_opened and not _is_folder(first) and _is_in(usual, first):
        first, to_open = str(usual), given.words
    folder = Path(first)
    if not _is_folder(first) and (folder.suffix == ".ipynb" or _is_in(Path(), first)):
        raise InputError(_("{name} is a file. Name a folder for the lessons.", name=quoted(first)))
    if others := [word for word in to_open if not _is_in(folder, word)]:
        raise InputError(
            _(
                "Name one folder, not both {first} and {second}. If its name has spaces, put it in quotes.",
                first=quoted(first),
                second=quoted(others[0]),
            )
        )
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
    return folder, to_open


def _as_copied(name: str, folder: Path) -> str:
    """A lesson's own name will do for the teacher's copy of it."""
    plan = f"teacher-{name}"
    return plan if os.path.lexists(folder / plan) and not os.path.lexists(folder / name) else name


def _is_folder(name: str) -> bool:
    return os.path.isdir(name)  # noqa: PTH112 - Path's own raises for a long name


def _is_in(folder: Path, name: str) -> bool:
    """A notebook may be one that is about to be copied there."""
    return name.endswith(".ipynb") or os.path.exists(folder / name)  # noqa: PTH110


@click.command(context_settings=_PASS_ON)
@click.argument("arguments", nargs=-1, metavar="[VOILA OPTIONS]")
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
    if given.words:
        raise InputError(
            _("Leave out {word}. To add lessons of your own, use --lessons FOLDER.", word=quoted(given.words[0]))
        )
    given.check_port("Voila")
    edition = for_voila(Path(USUAL_FOLDER, "my-work").absolute(), own, language)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        notebooks.copy_into(Path(folder), notebooks.as_files(edition))
        run_play(Path(folder), given.options, partial(say_in, language), language)


@click.command("class")
@click.argument("folder", type=FOLDER, default=f"{USUAL_FOLDER}/my-class")
@click.option("--roster", type=FILE, help="A class list, so that pupils can pick their names.")
@click.option("--port", type=click.IntRange(1, 65535), help="Without it, 8765 or another that is free.")
@click.option("--ip", metavar="ADDRESS", help="Open the class to the network at once, at this address of yours.")
@click.option("--no-browser", is_flag=True, help="Only print the links.")
@own_option
@language_option
def live_class(
    folder: Path, roster: Path | None, port: int | None, ip: str | None, no_browser: bool, own: Path | None
) -> None:
    """Start a live class, or go on with the one in FOLDER."""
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
