"""The `fraction-capture` command. Each subcommand imports only what it needs."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import click

from .core.catalogues import ENGLISH, languages
from .core.errors import CaptureError, InputError
from .core.inputs import typed_numbers
from .core.messages import Message, _, either, quoted
from .games.storage.documents import SETUP, decode
from .games.storage.files import read_bytes, write_bytes
from .language.locale import locale_of

if TYPE_CHECKING:
    from .publish.notebooks import Notebook

USUAL_FOLDER = "my-lessons"
_LANGUAGE = f"{__package__}.language"
_FOLDER = click.Path(file_okay=False, path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)
_PASS_ON = {"ignore_unknown_options": True}
_teacher_flag = click.option("--teacher", is_flag=True, help="The teacher's edition, with plans and answers.")
_own_option = click.option("--lessons", "own", type=_FOLDER, help="A folder of your own lessons, to add to ours.")
_paper_option = click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True
)


def _keep_language(context: click.Context, _option: click.Parameter, typed: str | None) -> None:
    if typed is None:
        return
    for code, language in languages().items():
        if typed.replace("-", "_").casefold() in (code.casefold(), language.name.casefold()):
            context.meta[_LANGUAGE] = code
            return
    named = either(f"{code} ({language.name})" for code, language in languages().items())
    raise click.BadParameter(f"it must be {named!s}, not {quoted(typed)!s}.")


_language_option = click.option(
    "--language",
    metavar="CODE",
    callback=_keep_language,
    expose_value=False,
    is_eager=True,  # So that a fault in another option is told in this language.
    help=f"The language to use: {', '.join(code for code, each in languages().items() if not each.is_draft)}.",
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):  # A name must not crash a console that cannot show it.
            getattr(stream, "reconfigure", dict)(errors="replace")
        try:
            return super().invoke(ctx)
        except CaptureError as error:
            _say(_("Error: {reason}", reason=error.reason), err=True)
            ctx.exit(1)
        except click.UsageError:
            if _language() != ENGLISH:  # Click's own words are only in English.
                _say(_("Something in the command is missing or wrong. The details follow, in English."), err=True)
            raise


@click.group(cls=_Commands, invoke_without_command=True)
@_language_option
@click.pass_context
def main(context: click.Context) -> None:
    """Fraction Capture and Polygon Capture. With no command, opens the lessons in JupyterLab."""
    if context.invoked_subcommand is None:
        context.invoke(lab)


@main.command(context_settings=_PASS_ON)
@_teacher_flag
@_language_option
@click.argument("arguments", nargs=-1, metavar="[FOLDER] [JUPYTER OPTIONS]")
def lab(teacher: bool, arguments: Sequence[str]) -> None:
    """Copy the lessons, never over a changed file, and open JupyterLab."""
    from .publish import notebooks
    from .publish.starter import write_starter

    _need("jupyterlab", "lab")
    named = [argument for argument in arguments[:1] if not argument.startswith("-")]
    folder = Path(*named or [f"{USUAL_FOLDER}-teacher" if teacher else USUAL_FOLDER])
    edition = _edition(teacher, _language(folder))
    _copy(folder, edition)
    _mention_menus()
    # These settings start any notebook's kernel without asking, as "Select Kernel" would stop a pupil.
    settings = notebooks.PACKAGE / "publish" / "lab_settings"
    first = f"--LabApp.default_url=/lab/tree/{next(iter(edition))}.ipynb"
    os.environ["PYTHONSTARTUP"] = str(settings / "kernel_startup.py")
    with TemporaryDirectory() as extensions:
        write_starter(Path(extensions), edition, language=_language())
        ours = f"--LabApp.app_settings_dir={settings}", f"--LabApp.extra_labextensions_path={extensions}"
        _serve(folder, "jupyterlab", first, *ours, *arguments[len(named) :])


@main.command()
@click.argument("folder", type=_FOLDER)
@_teacher_flag
@_language_option
def lessons(folder: Path, teacher: bool) -> None:
    """Only copy the lessons."""
    _copy(folder, _edition(teacher, _language(folder)))


@main.command(context_settings=_PASS_ON)
@click.argument("arguments", nargs=-1, metavar="[VOILA OPTIONS]")
@_language_option
@_own_option
def play(arguments: Sequence[str], own: Path | None) -> None:
    """Open the games and lessons with no code in sight."""
    from .publish import notebooks
    from .publish.voila import LANGUAGE_VARIABLE, for_voila

    _need("voila", "play")
    edition = for_voila(Path(USUAL_FOLDER, "my-work").absolute(), own, _language())
    os.environ[LANGUAGE_VARIABLE] = _language()
    with TemporaryDirectory() as folder:
        notebooks.copy_into(Path(folder), notebooks.as_files(edition))
        _serve(Path(folder), "fraction_capture_widgets.publish.voila_server", *arguments)


@main.command()
@click.argument("folder", type=_FOLDER)
@_teacher_flag
@_language_option
@_own_option
def colab(folder: Path, teacher: bool, own: Path | None) -> None:
    """Write notebooks that need only be uploaded to Colab."""
    from .publish.colab import for_colab
    from .publish.notebooks import own_edition

    language = _language(folder)
    _copy(folder, for_colab(_edition(teacher, language) | own_edition(own, language), language))


@main.command()
@click.argument("folder", type=_FOLDER)
@_language_option
@_own_option
def site(folder: Path, own: Path | None) -> None:
    """Build a static site in which Python runs in the pupil's browser."""
    from .publish.site import build_site

    _need("jupyterlite_pyodide_kernel", "site")
    build_site(folder, own, _language())
    _mention_menus()
    _say(_("The site is in {folder}. Put it on any web server.", folder=folder))


@main.command()
@click.argument("repo_url")
@click.option("--branch", help="The branch, if it is not main.")
@click.option("--hub", default="https://YOUR-HUB", help="The address of your JupyterHub.")
def links(repo_url: str, branch: str | None, hub: str) -> None:
    """Print Binder, Colab and nbgitpuller links for your own copy on GitHub."""
    from .publish.links import links_for

    for host, link in links_for(repo_url, branch, hub).items():
        click.echo(f"{host}: {link}")
    click.echo("\nFor Colab, first run `fraction-capture colab colab` in your copy, and push that folder.")


@main.command("print")
@click.argument("file", type=_FILE)
@_paper_option
@click.option("--setup", metavar="CODE|FILE", help="Print your own set-up, from its class code or its file.")
@_language_option
def print_kit(file: Path, paper: str, setup: str | None) -> None:
    """Write the paper kit as a PDF."""
    from .classroom.paper.kit import paper_kit
    from .games.class_code import from_code
    from .games.saves import setup_from_data

    own = None
    if setup:
        own = decode(setup, read_bytes(Path(setup)), {SETUP: setup_from_data}) if "." in setup else from_code(setup)
    _write(file, paper_kit(paper, own, language=_language()), ".pdf")


@main.command("worksheet")
@click.argument("file", type=_FILE)
@click.argument("kinds", nargs=-1, required=True, metavar="KIND...")
@click.option("--level", type=int, help="1, 2 or 3. Without it, the questions climb through all three.")
@click.option("--count", default=6, show_default=True, help="Questions of each kind.")
@click.option("--versions", default=1, show_default=True)
@click.option("--denominators", metavar="2,4,8", help="Use only these.")
@_paper_option
@_language_option
def print_worksheet(
    file: Path, kinds: Sequence[str], level: int | None, count: int, versions: int, denominators: str | None, paper: str
) -> None:
    """Write questions as a PDF, with a key. In place of the kinds, you may name the file of a set."""
    from .classroom.paper.worksheet import worksheet
    from .exercises.sets import QuestionSet, as_drill, set_from_file

    if len(kinds) == 1 and "." in kinds[0]:
        made = set_from_file(kinds[0], read_bytes(Path(kinds[0])))
    else:
        sizes = typed_numbers(denominators) if denominators else None
        made = QuestionSet(file.stem, tuple(as_drill(kind, level, sizes, count) for kind in kinds))
    _write(file, worksheet(made, versions=versions, paper=paper, language=_language()), ".pdf")


@main.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--html", type=_FILE, help="Write the report as a page.")
@click.option("--csv", type=_FILE, help="Write the report for a spreadsheet.")
@click.option("--answers", type=_FILE, help="Write a CSV with a row for each answer.")
@click.option("--roster", type=_FILE, help="A class list, to see who has handed in nothing.")
@click.option("--pages", type=_FILE, help="Write a page for each pupil to take home, as HTML.")
@click.option("--groups", type=_FOLDER, help="Write each group's set and worksheet in this folder.")
@_language_option
def report(
    paths: Sequence[Path],
    html: Path | None,
    csv: Path | None,
    answers: Path | None,
    roster: Path | None,
    pages: Path | None,
    groups: Path | None,
) -> None:
    """Sum up a class's saved work: files, folders or a zip."""
    from .classroom.report.collect import Collected
    from .classroom.report.findings import Findings
    from .classroom.report.group_sets import set_file, worksheet_file
    from .classroom.report.render import html_file, in_brief, pupil_pages
    from .classroom.report.roster.class_list import read_class_list
    from .classroom.report.spreadsheets import answers_csv, to_csv

    named = [file.resolve() for file in (html, csv, answers, roster, pages) if file]
    if len(set(named)) < len(named):
        raise InputError(_("Two of the options name the same file. Give each its own."))
    class_list = read_class_list(roster.name, read_bytes(roster)) if roster else None
    collected = Collected()
    collected.add_paths(paths, partial(_show_progress, _("Reading files")), but=named)
    findings = Findings(collected, partial(_show_progress, _("Looking at pupils")))
    for problem in findings.problems:
        _say(problem, err=True)
    if not findings.pupils:
        raise InputError(_("There is no pupil's work in those files."))
    for line in in_brief(findings, class_list):
        _say(line)
    language = _language()
    if html:
        _write(html, html_file(findings, class_list, language=language), ".html", ".htm")
    if csv:
        _write(csv, to_csv(findings, language=language), ".csv")
    if answers:
        _write(answers, answers_csv(collected, language=language), ".csv")
    if pages:
        _write(pages, pupil_pages(findings, language=language), ".html", ".htm")
    if groups:
        settings = replace(findings.settings, language=language)
        for group in findings.groups:
            for name, content in set_file(group, settings), worksheet_file(group, settings):
                _write(groups / name, content, Path(name).suffix)


@main.command("class")
@click.argument("folder", type=_FOLDER, default=f"{USUAL_FOLDER}/my-class")
@click.option("--roster", type=_FILE, help="A class list, so that pupils can pick their names.")
@click.option("--port", type=click.IntRange(1, 65535), help="Without it, 8765 or another that is free.")
@click.option("--ip", metavar="ADDRESS", help="Open the class to the network at once, at this address of yours.")
@click.option("--no-browser", is_flag=True, help="Only print the links.")
@_own_option
@_language_option
def live_class(
    folder: Path, roster: Path | None, port: int | None, ip: str | None, no_browser: bool, own: Path | None
) -> None:
    """Start a live class, or go on with the one in FOLDER."""
    if "JUPYTERHUB_SERVICE_NAME" in os.environ:
        _need("jupyterhub", "hub")
        from .server.launch import run_hub_service

        run_hub_service(folder, own, partial(_say_in, _language()), language=_language())
        return
    for module in ("voila", "segno"):
        _need(module, "class")
    from .classroom.report.roster.class_list import read_class_list
    from .server.launch import run_class

    class_list = read_class_list(roster.name, read_bytes(roster)) if roster else None
    run_class(
        folder,
        own,
        class_list,
        port,
        ip,
        opens_browser=not no_browser,
        say=partial(_say_in, _language()),
        language=_language(),
    )


def _language(folder: Path | None = None) -> str:
    """The one that was asked for. Without one, a folder of lessons keeps its own, and the command speaks it too."""
    chosen = click.get_current_context().meta
    if folder:
        from .publish.copies import language_of

        chosen.setdefault(_LANGUAGE, language_of(folder))
    return str(chosen.get(_LANGUAGE, ENGLISH))


def _say(text: object, *, err: bool = False) -> None:
    _say_in(_language(), text, err=err)


def _say_in(language: str, text: object, *, err: bool = False) -> None:
    """A server may speak from another thread, where Click has no context."""
    click.echo(locale_of(language).say(text), err=err)


def _show_progress(what: Message, done: int, total: int) -> None:
    if sys.stderr.isatty():
        line = locale_of(_language()).say(_("{what}: {done} of {total}", what=what, done=done, total=total))
        click.echo(f"\r{line}", nl=done == total, err=True)


def _mention_menus() -> None:
    from .publish.menus import how_to_get_pack, pack_for

    if not pack_for(_language()):
        _say(how_to_get_pack(_language()))


def _edition(teacher: bool, language: str) -> dict[str, "Notebook"]:
    from .publish import notebooks

    if not teacher:
        return notebooks.pupil_edition(language)
    from .publish.teacher_edition import teacher_edition

    return teacher_edition(language)


def _copy(folder: Path, edition: Mapping[str, "Notebook"]) -> None:
    from .publish import notebooks

    for name in notebooks.copy_into(folder, notebooks.as_files(edition), _language()):
        _say(_("Kept your changed {name}. Delete it to get a fresh copy.", name=name))
    _say(_("The lessons are in {folder}", folder=folder.absolute()))


def _write(file: Path, content: bytes, *endings: str) -> None:
    # A slip such as `--html *.json` must not overwrite a pupil's work.
    if file.exists() and file.suffix.lower() not in endings:
        raise InputError(
            _("{file} exists and is not a {ending} file, so it was left alone.", file=file, ending=endings[0])
        )
    write_bytes(file, content)
    _say(_("Wrote {file}", file=file))


def _need(module: str, extra: str) -> None:
    if not find_spec(module):
        command = f'pip install ".[{extra}]"'
        raise InputError(
            _("This needs {module}. In the project's folder, run: {command}", module=module, command=command)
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


if __name__ == "__main__":
    main()
