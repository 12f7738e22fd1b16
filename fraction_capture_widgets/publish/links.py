"""Links that open a teacher's own copy of the repository."""

import re
from urllib.parse import quote, urlencode

from ..classroom.course import LESSONS
from ..core.errors import InputError
from ..core.messages import _, quoted

_GITHUB = re.compile(
    r"(?:(?:https?://)?(?:www\.)?github\.com/|git@github\.com:)([\w-]+)/([\w.-]+?)(?:\.git|/tree/(\S+?))?/?"
)


def links_for(repository: str, branch: str | None, hub: str) -> dict[str, str]:
    found = _GITHUB.fullmatch(repository.strip())
    if not found:
        raise InputError(
            _("{address} is not a GitHub repository, like https://github.com/OWNER/NAME.", address=quoted(repository))
        )
    owner, name, branch = found[1], found[2], branch or found[3] or "main"
    first = f"{LESSONS[0].stem}.ipynb"
    start = {"urlpath": f"lab/tree/lessons/{first}"}
    pull = {
        "repo": f"https://github.com/{owner}/{name}",
        "branch": branch,
        "urlpath": f"lab/tree/{name}/lessons/{first}",
    }
    return {
        "Binder": f"https://mybinder.org/v2/gh/{owner}/{name}/{quote(branch, safe='')}?{urlencode(start)}",
        "Colab": f"https://colab.research.google.com/github/{owner}/{name}/blob/{quote(branch)}/colab/{first}",
        "nbgitpuller": f"{hub.rstrip('/')}/hub/user-redirect/git-pull?{urlencode(pull)}",
    }
