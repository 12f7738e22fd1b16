import re
from contextlib import suppress

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from fraction_capture_widgets import InputError
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.publish.links import hub_at, links_for, repository_at

OURS = "https://github.com/school/games"


def printed(*arguments):
    return CliRunner().invoke(main, ["links", *arguments]).output


def test_the_links_come_with_what_each_needs_first():
    said = printed("git@github.com:school/games.git", "--hub", "https://hub.example/hub/home")
    assert said.splitlines()[:3] == [
        "Binder: https://mybinder.org/v2/gh/school/games/main?urlpath=lab%2Ftree%2Flessons%2F00-start-here.ipynb",
        "Colab: https://colab.research.google.com/github/school/games/blob/main/colab/00-start-here.ipynb",
        "nbgitpuller: https://hub.example/hub/user-redirect/git-pull?repo=https%3A%2F%2Fgithub.com%2Fschool%2Fgames"
        "&branch=main&urlpath=lab%2Ftree%2Fgames%2Flessons%2F00-start-here.ipynb",
    ]
    assert all(fact in said for fact in ("“main”", "public", "have nbgitpuller", "run.py colab colab", "consent"))
    assert "--hub" not in said and "--hub" in printed(OURS)


def test_a_slash_in_a_branch_is_never_taken_for_a_folder():
    links = links_for(repository_at(OURS, "year/4"), "https://hub.example")
    assert all("year%2F4" in link for link in links.values())


@pytest.mark.parametrize(
    ("address", "branch"),
    [
        ("github.com/school/games/", "main"),
        (" <http://www.GitHub.com/school/games.git>. ", "main"),
        ("ssh://git@github.com/school/games.git", "main"),
        ("https://ada:secret@github.com/school/games", "main"),
        (f"{OURS}?tab=readme-ov-file#readme", "main"),
        (f"{OURS}#readme", "main"),
        (f"{OURS}/pulls", "main"),
        (f"{OURS}/pull/3/files", "main"),
        (f"{OURS}/settings/pages", "main"),
        (f"{OURS}/tree/main/lessons", "main"),
        (f"{OURS}/tree/master/our%20own/", "master"),
        (f"{OURS}/tree/spring/lessons/notes", "spring"),
        (f"{OURS}/tree/year/4", "year/4"),
        (f"{OURS}/tree/add/lessons/week-2", "add/lessons/week-2"),
        (f"{OURS}/tree/fix(words)", "fix(words)"),
        (f"({OURS}/tree/fix(words)).", "fix(words)"),
        (f"{OURS}/tree/feature/docs", "feature/docs"),
        (f"{OURS}/tree/fix/tests/lessons", "fix/tests"),
        (f"{OURS}/tree/main/docs/pictures", "main"),
        (f"{OURS}/tree/master/new", "master/new"),
        (f"{OURS}/tree/year%2F4?tab=readme", "year/4"),
        (f"{OURS}/tree/docs/new/lessons", "docs/new"),
        (f"{OURS}/commits/a%C3%B1o/", "año"),
        (f"{OURS}/blob/year/4/README.md", "year/4"),
        (f"{OURS}/blob/year/4/lessons/07-angles.ipynb#L3", "year/4"),
        (f"{OURS}/raw/refs/heads/spring/run.py", "spring"),
    ],
)
def test_any_page_of_a_repository_names_it(address, branch):
    assert repository_at(address)[:3] == ("school", "games", branch)
    assert repository_at(address, "other").branch == "other"


def test_a_branch_that_the_address_leaves_in_doubt_is_said_to_be():
    for page in ("tree/feature/docs", "tree/main/new", "tree/spring/lessons", "blob/year/4/README.md"):
        assert "the right branch" in printed(f"{OURS}/{page}")
        assert "the right branch" not in printed(f"{OURS}/{page}", "--branch", "spring")
    for page in ("", "tree/spring", "tree/year%2F4", "tree/main/lessons", "blob/spring/README.md"):
        assert "the right branch" not in printed(f"{OURS}/{page}")


@pytest.mark.parametrize("base", ["lab", "notebooks", "tree", "hub/math", "services/jupyter", "services/a/b"])
def test_a_hubs_base_address_is_kept_whatever_it_is_called(base):
    address = f"https://school.example/{base}"
    assert {hub_at(address + page) for page in ("", "/")} == {(address, True)}
    assert {hub_at(address + page) for page in ("/hub/home", "/user/ada/lab")} == {(address, False)}


def test_a_users_name_with_no_page_after_it_may_be_a_base():
    address = "https://school.example/user/math"
    assert [hub_at(address + page) for page in ("/", "/hub/home")] == [(address, True), (address, False)]


def test_a_base_that_may_be_a_page_is_printed_with_a_warning():
    for address in ("https://hub.example/services/grader", "http://localhost:8888/lab", "http://localhost:8888/tree"):
        assert f"takes {address} for the hub's own address" in printed(OURS, "--hub", f"{address}/")
    for address in ("hub.example", "hub.example/math/hub/home"):
        assert "own address" not in printed(OURS, "--hub", address)


@pytest.mark.parametrize(
    ("address", "hub"),
    [
        ("https://hub.example/", "https://hub.example"),
        ("10.0.0.5:8000", "10.0.0.5:8000"),
        # A hub whose base is /hub/ sends a link that begins /hub/user-redirect/ on to /hub/hub/user-redirect/.
        ("http://localhost:8000/hub", "http://localhost:8000"),
        ("https://hub.example/hub/", "https://hub.example"),
        ("HTTP://10.0.0.5/hub/spawn-pending/ada", "http://10.0.0.5"),
        ("https://hub.example/hub/login?next=%2Fhub%2F", "https://hub.example"),
        ("https://hub.example/hub/admin#/groups", "https://hub.example"),
        *(
            (f"https://hub.example/hub/{page}", "https://hub.example")
            for page in ("change-password", "auth/change-password", "error/503", "accept-share", "tmplogin")
        ),
        ("https://hub.example/hub/user/ada/lab", "https://hub.example"),
        ("https://hub.example/user/ada/lab/tree/hub/my notes.ipynb?token=secret", "https://hub.example"),
        ("https://hub.example/user-redirect/lab", "https://hub.example"),
        ("https://hub.example/services/fraction-capture/teacher", "https://hub.example"),
        ("https://school.example/jupyter", "https://school.example/jupyter"),
        ("https://school.example/math/jupyterhub/user/ada/tree", "https://school.example/math/jupyterhub"),
        ("https://school.example/services/jupyter/hub/spawn", "https://school.example/services/jupyter"),
        ("https://school.example/hub/hub/home", "https://school.example/hub"),
    ],
)
def test_any_page_of_a_hub_names_it(address, hub):
    assert hub_at(address).address == hub


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["games"], "not a GitHub repository"),
        (["https://github.com/school"], "not a GitHub repository"),
        (["https://github.com/orgs/school/repositories"], "not a GitHub repository"),
        (["https://gitlab.com/school/games"], "not a GitHub repository"),
        (["https://school.github.io/games/"], "not a GitHub repository"),
    ],
)
def test_an_address_that_can_give_no_link_is_refused(arguments, error):
    said = printed(*arguments)
    assert error in said and "Binder" not in said


def test_a_commit_gets_the_links_that_can_follow_one():
    commit = "0a" * 20
    for said in (
        printed(f"{OURS}/tree/{commit}"),
        printed(f"{OURS}/tree/{commit}/lessons"),
        printed(OURS, "--branch", commit),
    ):
        assert [line.partition(":")[0] for line in said.splitlines() if commit in line] == ["Binder", "Colab"]
        assert "For nbgitpuller's link, add --branch" in said


@pytest.mark.parametrize("hub", ["", "/jupyter", "{{ hub }}", "ftp://hub.example", "localhost:8888/lab/tree/a.ipynb"])
def test_what_is_not_a_hubs_address_is_used_as_typed_with_a_warning(hub):
    result = CliRunner().invoke(main, ["links", OURS, "--hub", f"{hub}?token=secret"])
    assert result.exit_code == 0 and "not the address of a JupyterHub" in result.output
    assert f"nbgitpuller: {hub}/hub/user-redirect/" in result.output and "secret" not in result.output


@pytest.mark.parametrize(
    "hub",
    [
        "https://ada:secret@hub.example/lab/tree/a.ipynb",
        "ada:a@secret@hub.example",
        "https://secret@hub.example/a.ipynb",
    ],
)
def test_no_password_is_printed(hub):
    output = CliRunner().invoke(main, ["links", OURS, "--hub", hub]).output
    assert "hub.example" in output and "secret" not in output


@settings(max_examples=40)
@given(st.lists(st.sampled_from([OURS, *"/:@?#%[. \né", "tree", "blob", "hub", "user", "http://"])))
def test_whatever_is_pasted_gives_whole_links_or_a_refusal(parts):
    pasted = "".join(parts)
    if hub := hub_at(pasted):
        assert hub.address.split() == [hub.address] and not re.search("[?#]", hub.address)
    with suppress(InputError):
        links = links_for(repository_at(pasted), "https://hub.example").values()
        assert all(link.startswith("http") and link.split() == [link] for link in links)
