"""In a lesson, a cell that a pupil has broken gets advice in place of a traceback. `%tb` still shows that."""

import os
import sys
from types import TracebackType
from typing import Any

from IPython.core.getipython import get_ipython

from ...core.errors import CaptureError
from ...core.messages import Text, _, sentences
from ...language.locale import locale_of
from ...session.joined.link import ADDRESS
from ..runtime.languages.reader import notebooks_reader
from ..runtime.notebook_hosts import notebook_host


def use_plain_errors() -> None:
    if shell := get_ipython():
        shell.set_custom_exc((Exception,), _advise)


def _advise(
    _shell: Any, kind: type[BaseException], error: BaseException, trace: TracebackType, **_options: Any
) -> list[str]:
    sys.last_type, sys.last_value, sys.last_traceback = kind, error, trace
    advice: Text
    say = locale_of(notebooks_reader.language()).say
    if not notebook_host().shows_code and os.environ.get(ADDRESS):  # The cause could give an answer away.
        advice = _("This part of the lesson does not work. Tell your teacher, and go on to the next part.")
    elif isinstance(error, CaptureError):
        advice = error.reason
    elif isinstance(error, NameError) and error.name in ("lesson", "fcw"):
        advice = sentences(_("This page is not awake yet."), notebook_host().wake)
    else:
        advice = _(
            "Python cannot run this cell. If you see “Put the code back”, press it.\n"
            "If not, and you changed the code, click in it and press Ctrl+Z or ⌘Z. Then try again, or ask your teacher."
        )
        advice = f"{say(advice)}\n({kind.__name__}: {error})"
    print(say(advice))
    return []
