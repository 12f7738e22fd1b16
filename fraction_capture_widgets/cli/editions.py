"""The subcommands that write an edition of the lessons, or link to one."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..core.messages import _, quoted
from .terminal import FOLDER, chosen_language, language_option, need, say

if TYPE_CHECKING:
    from ..publish.notebooks import Notebook

_ANY_HUB = "https://YOUR-HUB"
_BEFORE_COLAB = (
    _(
        "For school accounts, your Google administrator must turn Colab on. "
        "For pupils under 18, the school must also have their parents' consent."
    ),
    _(
        "Colab needs cdn.jsdelivr.net and ssl.gstatic.com to show the games, and some schools block them. "
        "Try a lesson first, with a pupil's account on the school's network."
    ),
)
teacher_flag = click.option("--teacher", is_flag=True, help="The teacher's edition, with plans and answers.")
own_option = click.option("--lessons", "own", type=FOLDER, help="A folder of your own lessons, to add to ours.")


@click.command()
@click.argument("folder", type=FOLDER)
@teacher_flag
@language_option
def lessons(folder: Path, teacher: bool) -> None:
    """Only copy the lessons."""
    copy(folder, edition_for(teacher, chosen_language(folder)))


@click.command()
@click.argument("folder", type=FOLDER)
@teacher_flag
@language_option
@own_option
def colab(folder: Path, teacher: bool, own: Path | None) -> None:
    """Write notebooks that need only be uploaded to Colab."""
    from ..publish.colab import for_colab
    from ..publish.notebooks import own_edition

    language = chosen_language(folder)
    copy(folder, for_colab(edition_for(teacher, language) | own_edition(own, language), language))
    for line in _BEFORE_COLAB:
        say(line)


@click.command()
@click.argument("folder", type=FOLDER)
@language_option
@own_option
def site(folder: Path, own: Path | None) -> None:
    """Build a static site in which Python runs in the pupil's browser."""
    from ..publish.site import build_site

    need("jupyterlite_pyodide_kernel", "site")
    build_site(folder, own, chosen_language())
    mention_menus()
    say(
        _(
            "The site is in {folder}. Put it on a web server whose address "
            "starts with https://, or pupils' work will not be kept.",
            folder=folder,
        )
    )


@click.command()
@click.argument("repo_url")
@click.option("--branch", help="The branch, if it is not main.")
@click.option("--hub", default=_ANY_HUB, help="The address of any page of your JupyterHub.")
def links(repo_url: str, branch: str | None, hub: str) -> None:
    """Print Binder, Colab and nbgitpuller links for your own copy on GitHub."""
    from ..publish.links import Hub, hub_at, links_for, repository_at, without_secrets

    repository, found = repository_at(repo_url, branch), hub_at(hub)
    base = found or Hub(without_secrets(hub).rstrip("/"))
    for host, link in links_for(repository, base.address).items():
        click.echo(f"{host}: {link}")
    click.echo()
    if repository.is_commit:
        say(_("These open one commit, and the repository must be public. For nbgitpuller's link, add --branch NAME."))
    else:
        say(
            _(
                "These open the branch {branch}. For another, add --branch NAME. The repository must be public.",
                branch=quoted(repository.branch),
            )
        )
    if not found:
        say(
            _(
                "{address} is not the address of a JupyterHub, like https://hub.example.org.",
                address=quoted(base.address),
            ),
            err=True,
        )
    if repository.is_doubtful:
        say(_("The address does not show where the branch's name ends, so check that this is the right branch."))
    if base.is_doubtful:
        say(
            _(
                "The link takes {address} for the hub's own address, so check that this is right. "
                "To be sure, give --hub the address of the hub's home page, which ends in /hub/home.",
                address=base.address,
            )
        )
    say(_("The hub must have nbgitpuller and this package installed where pupils' servers run."))
    if hub == _ANY_HUB:
        say(_("For a link to your own hub, add --hub ADDRESS."))
    say(
        _(
            "The Colab link finds nothing until you run this at the top of your copy, "
            "and push the folder that it makes: {command}",
            command="python run.py colab colab",
        )
    )
    for line in _BEFORE_COLAB:
        say(line)


def mention_menus() -> None:
    from ..publish.menus import how_to_get_pack, pack_for

    if not pack_for(chosen_language()):
        say(how_to_get_pack(chosen_language()))


def edition_for(teacher: bool, language: str) -> dict[str, "Notebook"]:
    from ..publish import notebooks

    if not teacher:
        return notebooks.pupil_edition(language)
    from ..publish.teacher_edition import teacher_edition

    return teacher_edition(language)


def copy(folder: Path, edition: Mapping[str, "Notebook"]) -> None:
    from ..publish import notebooks

    for name in notebooks.copy_into(folder, notebooks.as_files(edition), chosen_language()):
        say(_("Kept your changed {name}. Delete it to get a fresh copy.", name=name))
    say(_("The lessons are in {folder}", folder=folder.absolute()))
