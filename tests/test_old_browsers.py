"""Our pages ask no more of a browser than Safari 16.4 has. Biome checks CSS properties, and tsc the language itself."""

import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "fraction_capture_widgets"
FILES = [path for path in PACKAGE.rglob("*") if path.suffix in (".css", ".js", ".html", ".j2")]
# For each thing that those two let through: how to find it, and an example.
TOO_NEW = {
    "Safari drops this before 26.2, so use the longhands": (
        r"text-decoration: *[\w-]+ +[\w.#]",
        "a { text-decoration: underline dotted; }",
    ),
    "Safari drops this before 17.4, so give the content alone first": (
        r'(?<!"; )content: "[^"]*" / "',
        'a::after { content: "x" / ""; }',
    ),
    "Safari has no nesting before 16.5": (r"[{;]\s*&[ .:\[>]", "a { & b { top: 0; } }"),
    "Safari 16.4 lacks this": (
        r"\blight-dark\(|:user-(in)?valid|\bfrom var\(|\.(checkVisibility|showPopover|startViewTransition)\("
        r"|\b(requestIdleCallback|AbortSignal\.any|URL\.parse|URL\.canParse)\(",
        "part.checkVisibility()",
    ),
}


def lists_with_has(text):
    """A browser that does not know one selector drops all those that are listed with it."""
    lists = [selectors for selectors in re.findall(r"([^{};/]*)\{", text) if ":has(" in selectors]
    return [each.strip() for each in lists if "," in re.sub(r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)", "", each)]


@pytest.mark.parametrize("why", TOO_NEW)
def test_nothing_is_too_new(why):
    pattern, example = TOO_NEW[why]
    assert re.search(pattern, example)
    assert [path.name for path in FILES if re.search(pattern, path.read_text("utf-8"))] == []


def test_has_stands_alone():
    assert lists_with_has("a, b:has(c) { top: 0; } d:not(:has(e, f)) { top: 0; }") == ["a, b:has(c)"]
    assert [found for path in FILES for found in lists_with_has(path.read_text("utf-8"))] == []
