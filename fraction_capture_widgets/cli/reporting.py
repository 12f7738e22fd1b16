"""The subcommand that sums up a class's work."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from ..core.errors import InputError
from ..core.messages import Message, _
from ..games.storage.files import read_bytes
from ..language.locale import locale_of
from .terminal import FILE, FOLDER, chosen_language, language_option, say, write


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--html", type=FILE, help="Write the report as a page.")
@click.option("--csv", type=FILE, help="Write the report for a spreadsheet.")
@click.option("--answers", type=FILE, help="Write a CSV with a row for each answer.")
@click.option("--roster", type=FILE, help="A class list, to see who has handed in nothing.")
@click.option("--pages", type=FILE, help="Write a page for each pupil to take home, as HTML.")
@click.option("--groups", type=FOLDER, help="Write each group's set and worksheet in this folder.")
@language_option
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
    from ..classroom.report.collect import Collected
    from ..classroom.report.findings import Findings
    from ..classroom.report.group_sets import NO_SET, has_set, set_file, worksheet_file
    from ..classroom.report.render import html_file, in_brief, pupil_pages
    from ..classroom.report.roster.class_list import read_class_list
    from ..classroom.report.spreadsheets import answers_csv, to_csv

    named = [file.resolve() for file in (html, csv, answers, roster, pages) if file]
    if len(set(named)) < len(named):
        raise InputError(_("Two of the options name the same file. Give each its own."))
    class_list = read_class_list(roster.name, read_bytes(roster)) if roster else None
    if class_list and class_list.warning:
        say(class_list.warning, err=True)
    collected = Collected()
    collected.add_paths(paths, partial(_show_progress, _("Reading files")), but=named)
    findings = Findings(collected, partial(_show_progress, _("Looking at pupils")))
    for problem in findings.problems:
        say(problem, err=True)
    if not findings.pupils:
        raise InputError(_("There is no pupil's work in those files."))
    for line in in_brief(findings, class_list):
        say(line)
    language = chosen_language()
    if html:
        write(html, html_file(findings, class_list, language=language), ".html", ".htm")
    if csv:
        write(csv, to_csv(findings, language=language), ".csv")
    if answers:
        write(answers, answers_csv(collected, language=language), ".csv")
    if pages:
        write(pages, pupil_pages(findings, language=language), ".html", ".htm")
    if groups:
        settings = replace(findings.settings, language=language)
        for group in findings.groups:
            if not has_set(group):
                say(_("Group {number}. {title}", number=group.number, title=NO_SET))
                continue
            for name, content in set_file(group, settings), worksheet_file(group, settings):
                write(groups / name, content, Path(name).suffix)


def _show_progress(what: Message, done: int, total: int) -> None:
    if sys.stderr.isatty():
        line = locale_of(chosen_language()).say(_("{what}: {done} of {total}", what=what, done=done, total=total))
        click.echo(f"\r{line}", nl=done == total, err=True)
