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
    r"(?P<scheme>https?://)?(?:[^/@]+@)?(?P<host>(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?)(?P<path>/.*)?", re.IGNORECASE
)
_HUBS_PAGES = (
    # Whatever comes before the first of these is the hub's base path, which may itself be /hub or /services/….
    r"/hub/(?:$|(?:home|\w*login|logout|spawn[\w-]*|admin|token|api|user|user-redirect|error|health|metrics|static"
    r"|logo|accept-share|oauth\w*|auth|authorize|signup|confirm|discard|change-password|lti\d*)/)"
    r"|/user/(?!hub/)[^/]+/(?!hub/).|/user-redirect/",
    r"/services/(?:fraction-capture|[^/]+/(?:teacher|projector))/",
)
_WITH_NO_HUB = r"^/lab/(?:tree|workspaces)(?:/|$)|\.ipynb$"
_COMMIT = re.compile(r"[\da-f]{40}")
_AROUND = dict(zip("<(\"'“", ">)\"'”", strict=True))


class Repository(NamedTuple):
    owner: str
    name: str
    branch: str
    is_doubtful: bool = False
    """Whether the address could be read as naming another branch."""

    @property
    def is_commit(self) -> bool:
        return bool(_COMMIT.fullmatch(self.branch))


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
    return Repository(found["owner"], found["name"], branch or "main", is_doubtful)


def _branch_in(page: str | None, rest: str) -> tuple[str, bool]:
    """And whether that is in doubt: a branch's name may have slashes, and nothing marks where a folder begins."""
    if page not in ("tree", "commits", "blob", "blame", "edit", "raw"):
        return "", False
    first, *others = map(unquote, rest.removeprefix("refs/heads/").strip("/").split("/"))
    is_file = page not in ("tree", "commits")
    folders = others[:-1] if is_file else others
    is_usual = first in ("main", "master")
    if not folders or _COMMIT.fullmatch(first) or (is_usual and (is_file or folders[0] in _OUR_FOLDERS)):
        return first, False
    # No branch has a space in its name, and no folder of ours but `notes` is inside `lessons`.
    ends = _OUR_FOLDERS if is_file else {"lessons"} if folders[-1] in ("lessons", "notes") else set()
    return "/".join([first, *takewhile(lambda part: part not in ends and " " not in part, folders)]), True


def hub_at(address: str) -> Hub | None:
    """The hub's own address, from that of any of its pages. None if it does not look like one."""
    found = _HUB.fullmatch(_bare(address))
    path = f"{(found['path'] or '').rstrip('/')}/" if found else ""
    page = next(filter(None, (re.search(pattern, path) for pattern in _HUBS_PAGES)), None)
    base = path[: page.start() if page else None].rstrip("/")
    if not found or re.search(rf"\s|{_WITH_NO_HUB}", base):
        return None
    # With no scheme, a browser finds out which the hub has.
    return Hub(f"{(found['scheme'] or '').lower()}{found['host']}{base}", is_doubtful=bool(base) and not page)


def without_secrets(address: str) -> str:
    """Without its query, and without a password or token."""
    return re.sub(r"(//)[^/]*@|^[^/]*:[^/]*@", r"\1", re.split("[?#]", address.strip())[0], count=1)


def _bare(address: str) -> str:
    """Also without what a sentence puts round it. A branch's own name may end in a bracket."""
    address = address.strip().rstrip(".,;")
    while address[:1] in _AROUND:
        address = address[1:].removesuffix(_AROUND[address[0]]).rstrip(".,;")
    return without_secrets(address)


def links_for(repository: Repository, hub: str) -> dict[str, str]:
    owner, name, branch = repository.owner, repository.name, repository.branch
    first, place = f"{LESSONS[0].stem}.ipynb", quote(branch, safe="")
    start = {"urlpath": f"lab/tree/lessons/{first}"}
    pull = {
        "repo": f"https://github.com/{owner}/{name}",
        "branch": branch,
        "urlpath": f"lab/tree/{name}/lessons/{first}",
    }
    links = {
        "Binder": f"https://mybinder.org/v2/gh/{owner}/{name}/{place}?{urlencode(start)}",
        "Colab": f"https://colab.research.google.com/github/{owner}/{name}/blob/{place}/colab/{first}",
    }
    if not repository.is_commit:
        links["nbgitpuller"] = f"{hub}/hub/user-redirect/git-pull?{urlencode(pull)}"
    return links
