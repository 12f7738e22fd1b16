"""Links that open a teacher's own copy of the repository, from addresses as they are pasted from a browser."""

import re
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import quote, unquote, urlencode

from ..classroom.course import LESSONS
from ..core.errors import InputError
from ..core.messages import _, quoted

_GITHUB = re.compile(
    r"(?:(?:https?|ssh|git)://)?(?:[^/@]+@)?(?:www\.)?github\.com[/:](?!(?:orgs|settings|topics|users)/)"
    r"(?P<owner>[\w-]+)/(?P<name>[\w.-]+?)(?:\.git)?(?:/(?P<page>[^/]*)(?:/(?P<rest>.*))?)?",
    re.IGNORECASE | re.ASCII,
)
_OUR_FOLDERS = {".ci", ".github", "binder", "colab", "docs", "hub", "lessons", "tests", "tools"}
_OUR_FOLDERS.add(__name__.partition(".")[0])
_HUB = re.compile(
    r"(?:(?P<scheme>https?)://)?(?:[^/@]+@)?(?P<host>(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?)(?P<path>/.*)?", re.IGNORECASE
)
_HUBS_PAGES = (
    # Whatever comes before the first of these is the hub's base path, which may itself be /hub or /services/….
    r"/hub/(?:$|(?:home|\w*login|logout|spawn[\w-]*|admin|token|api|user|user-redirect|error|health|metrics|static"
    r"|logo|accept-share|oauth\w*|auth|authorize|signup|confirm|discard|change-password|lti\d*)/)"
    r"|/user/(?!hub/).|/user-redirect/",
    r"/services/(?:fraction-capture|[^/]+/(?:teacher|projector))/",
)
_WITH_NO_HUB = r"^/lab/(?:tree|workspaces)(?:/|$)|\.ipynb$"


class Repository(NamedTuple):
    owner: str
    name: str
    branch: str
    is_doubtful: bool = False
    """Whether the address could be read as naming another branch."""


class Hub(NamedTuple):
    address: str
    is_doubtful: bool = False
    """Whether its path could be that of a page, and not the hub's base."""


def repository_at(address: str, branch: str | None = None) -> Repository:
    found = _GITHUB.fullmatch(_bare(address))
    if not found:
        raise InputError(
            _("{address} is not a GitHub repository, like https://github.com/OWNER/NAME.", address=quoted(address))
        )
    branch, is_doubtful = (branch or "").strip(), False
    if not branch:
        branch, is_doubtful = _branch_in(found["page"], found["rest"] or "")
    if re.fullmatch(r"[\da-f]{40}", branch):  # nbgitpuller cannot follow one.
        raise InputError(_("That is one commit, and the links need a branch. Add --branch NAME."))
    return Repository(found["owner"], found["name"], branch or "main", is_doubtful)


def _branch_in(page: str | None, rest: str) -> tuple[str, bool]:
    """And whether that is in doubt: a branch's name may have slashes, and nothing marks where a folder begins."""
    if page not in ("tree", "commits", "blob", "blame", "edit", "raw"):
        return "", False
    first, *others = map(unquote, rest.removeprefix("refs/heads/").strip("/").split("/"))
    is_file = page not in ("tree", "commits")
    folders = others[:-1] if is_file else others
    is_usual = first in ("main", "master")
    if not folders or re.fullmatch(r"[\da-f]{40}", first) or (is_usual and (is_file or folders[0] in _OUR_FOLDERS)):
        return first, False
    ends = _OUR_FOLDERS if is_file else {"lessons"}
    # No branch has a space in its name.
    return "/".join([first, *takewhile(lambda part: part not in ends and " " not in part, folders)]), True


def hub_at(address: str) -> Hub:
    """The hub's own address, from that of any of its pages."""
    found = _HUB.fullmatch(_bare(address))
    path = f"{found['path'] or ''}/" if found else ""
    page = next(filter(None, (re.search(pattern, path) for pattern in _HUBS_PAGES)), None)
    base = path[: page.start() if page else None].rstrip("/")
    if not found or re.search(rf"\s|{_WITH_NO_HUB}", base):
        raise InputError(
            _("{address} is not the address of a JupyterHub, like https://hub.example.org.", address=quoted(address))
        )
    scheme = found["scheme"] or ("http" if found["host"].startswith(("localhost", "127.")) else "https")
    return Hub(f"{scheme.lower()}://{found['host']}{base}", is_doubtful=bool(base) and not page)


def _bare(address: str) -> str:
    """Without what a sentence puts round it, and without its query, which may hold a secret."""
    return re.split("[?#]", address.strip().lstrip("<(\"'“").rstrip(">)\"'”.,;"))[0]


def links_for(repository: Repository, hub: str) -> dict[str, str]:
    owner, name, branch = repository.owner, repository.name, repository.branch
    first, place = f"{LESSONS[0].stem}.ipynb", quote(branch, safe="")
    start = {"urlpath": f"lab/tree/lessons/{first}"}
    pull = {
        "repo": f"https://github.com/{owner}/{name}",
        "branch": branch,
        "urlpath": f"lab/tree/{name}/lessons/{first}",
    }
    return {
        "Binder": f"https://mybinder.org/v2/gh/{owner}/{name}/{place}?{urlencode(start)}",
        "Colab": f"https://colab.research.google.com/github/{owner}/{name}/blob/{place}/colab/{first}",
        "nbgitpuller": f"{hub}/hub/user-redirect/git-pull?{urlencode(pull)}",
    }
