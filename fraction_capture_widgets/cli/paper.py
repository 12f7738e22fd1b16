"""The subcommands that write a PDF."""

from collections.abc import Sequence
from pathlib import Path

import click

from ..core.inputs import typed_numbers
from ..games.storage.documents import SETUP, decode
from ..games.storage.files import read_bytes
from .terminal import FILE, chosen_language, language_option, write

_paper_option = click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True
)


@click.command("print")
@click.argument("file", type=FILE)
@_paper_option
@click.option("--setup", metavar="CODE|FILE", help="Print your own set-up, from its class code or its file.")
@language_option
def print_kit(file: Path, paper: str, setup: str | None) -> None:
    """Write the paper kit as a PDF."""
    from ..classroom.paper.kit import paper_kit
    from ..games.class_code import from_code
    from ..games.saves import setup_from_data

    own = None
    if setup:
        own = decode(setup, read_bytes(Path(setup)), {SETUP: setup_from_data}) if "." in setup else from_code(setup)
    write(file, paper_kit(paper, own, language=chosen_language()), ".pdf")


@click.command("worksheet")
@click.argument("file", type=FILE)
@click.argument("kinds", nargs=-1, required=True, metavar="KIND...")
@click.option("--level", type=int, help="1, 2 or 3. Without it, the questions climb through all three.")
@click.option("--count", default=6, show_default=True, help="Questions of each kind.")
@click.option("--versions", default=1, show_default=True)
@click.option("--denominators", metavar="2,4,8", help="Use only these.")
@_paper_option
@language_option
def print_worksheet(
    file: Path, kinds: Sequence[str], level: int | None, count: int, versions: int, denominators: str | None, paper: str
) -> None:
    """Write questions as a PDF, with a key. In place of the kinds, you may name the file of a set."""
    from ..classroom.paper.worksheet import worksheet
    from ..exercises.sets import QuestionSet, as_drill, set_from_file

    if len(kinds) == 1 and "." in kinds[0]:
        made = set_from_file(kinds[0], read_bytes(Path(kinds[0])))
    else:
        sizes = typed_numbers(denominators) if denominators else None
        made = QuestionSet(file.stem, tuple(as_drill(kind, level, sizes, count) for kind in kinds))
    write(file, worksheet(made, versions=versions, paper=paper, language=chosen_language()), ".pdf")
