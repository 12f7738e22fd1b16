"""The `fraction-capture` command. Each subcommand imports only what it needs."""

import sys
from typing import Any

import click

from ..core.catalogues import ENGLISH
from ..core.errors import CaptureError
from ..core.messages import _
from .editions import colab, lessons, links, site
from .paper import print_kit, print_worksheet
from .reporting import report
from .servers import lab, live_class, play
from .terminal import chosen_language, language_option, say


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command, the options are those of `lab`."""
        if args[:1] == ["-h"]:
            args = ["--help"]
        if args and args[0].startswith("-") and not {*self.commands, "--help", "--version"} & {*args}:
            args = ["lab", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):  # A name must not crash a console that cannot show it.
            getattr(stream, "reconfigure", dict)(errors="replace")
        try:
            return super().invoke(ctx)
        except CaptureError as error:
            say(_("Error: {reason}", reason=error.reason), err=True)
            ctx.exit(1)
        except click.UsageError:
            if chosen_language() != ENGLISH:  # Click's own words are only in English.
                say(_("Something in the command is missing or wrong. The details follow, in English."), err=True)
            raise


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    commands=[lab, lessons, play, live_class, colab, site, links, print_kit, print_worksheet, report],
)
@language_option
@click.pass_context
def main(context: click.Context) -> None:
    """Fraction Capture and Polygon Capture. With no command, opens the lessons in JupyterLab."""
    if context.invoked_subcommand is None:
        context.invoke(lab)
