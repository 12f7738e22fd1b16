import math
from collections import Counter
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.paper.dice_net import net
from fraction_capture_widgets.classroom.paper.kit import kit_pages, paper_kit
from fraction_capture_widgets.classroom.paper.page import BODY
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.drawing.scene import Area, Box, Figure, Label, Scene
from fraction_capture_widgets.games.class_code import to_code
from fraction_capture_widgets.games.saves import setup_to_file
from fraction_capture_widgets.language.locale import US_ENGLISH


def shapes(scene, kind):
    return [shape for tile in scene.groups for shape in tile.shapes if isinstance(shape, kind)]


def overlap(one, other):
    """For convex outlines: no side of either separates them."""
    for outline in (one, other):
        for start, end in zip(outline, np.roll(outline, -1, axis=0), strict=True):
            normal = np.array([end[1] - start[1], start[0] - end[0]])
            a, b = one @ normal, other @ normal
            if a.max() <= b.min() + 1e-6 or b.max() <= a.min() + 1e-6:
                return False
    return True


# Each solid's faces, and the cosine of the angle that a fold turns through.
@pytest.mark.parametrize(("count", "cos"), [(6, 0), (8, 1 / 3), (12, 1 / math.sqrt(5)), (20, math.sqrt(5) / 3)])
def test_the_printed_net_folds_into_a_fair_die(count, cos):
    scene = Scene.of(1, 1, "", net(tuple(range(1, count + 1)), BODY))
    labels = {int(label.text): label.at for label in shapes(scene, Label)}
    outlines = [np.array(figure.points) for figure in shapes(scene, Figure)]
    faces = {n: next(o for o in outlines if np.allclose(o.mean(axis=0), at)) for n, at in labels.items()}
    assert sorted(faces) == list(range(1, count + 1))
    edges = count * len(faces[1]) // 2
    assert len(outlines) - count == edges - (count - 1), "A tab for each edge that is not a fold"
    assert all(BODY.inset(-0.01).holds(Area(*point, 0, 0)) for point in np.vstack(outlines))
    assert not any(overlap(*pair) for pair in combinations(outlines, 2))

    def lifted(points):
        return np.c_[points, np.zeros(len(points)), np.ones(len(points))].T

    folded, waiting = {1: np.eye(4)}, [1]
    while waiting:
        placed = waiting.pop()
        for number in faces.keys() - folded.keys():
            hinge = [p for p in faces[placed] if any(np.allclose(p, q) for q in faces[number])]
            if len(hinge) == 2:
                along = (hinge[1] - hinge[0]) / math.dist(*hinge)
                out = faces[number].mean(axis=0) - (hinge[0] + hinge[1]) / 2
                frame = np.eye(4)
                frame[:2, 0], frame[:2, 1], frame[:2, 3] = along, out / np.linalg.norm(out), hinge[0]
                sin = math.sqrt(1 - cos**2)
                bend = np.array([[1, 0, 0, 0], [0, cos, -sin, 0], [0, sin, cos, 0], [0, 0, 0, 1]])
                folded[number] = folded[placed] @ frame @ bend @ np.linalg.inv(frame)
                waiting.append(number)
    solid = {number: (folded[number] @ lifted(face))[:3].T for number, face in faces.items()}
    corners = np.vstack(list(solid.values()))
    meeting = len(corners) / (2 + edges - count)
    assert all((np.linalg.norm(corners - p, axis=1) < 1e-6).sum() == meeting for p in corners), "It must close up"
    for number in faces:
        assert np.allclose((solid[number] + solid[count + 1 - number]).mean(axis=0) / 2, corners.mean(axis=0))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_kit_is_one_vector_pdf_with_everything(paper, size):
    assert CliRunner().invoke(main, ["print", "kit.pdf", "--paper", paper]).exit_code == 0
    pages = PdfReader("kit.pdf").pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {size}
    assert not any(page.images for page in pages)
    texts = [page.extract_text() for page in pages]
    assert [text.splitlines()[0] for text in texts] == [
        "Polygon Capture cards",
        "Backs of the cards",
        "The polygons",
        "How to play Polygon Capture",
        "Key for the teacher",
        "How to play Fraction Capture",
        "Starter board",
        "Classic board",
        "Advanced board",
        "Record sheet",
        "Starter board: dice",
        "Classic board: dice",
        "Advanced board: dice",
        "Advanced board: dice",
    ]
    assert (texts[4].count("impossible"), texts[4].count("none")) == (3, 0)


def test_each_cards_back_is_behind_it():
    deck = {"angle": ["a right angle"] * 5, "side": ["wild"] * 14}
    pages = kit_pages(fcw.PolygonGame(deck=deck).match.setup, US_ENGLISH)
    for front, back in (pages[:2], pages[2:4]):
        fronts = [
            (str(label.text)[0], front.width - label.at[0])
            for label in shapes(front, Label)
            if str(label.text) in ("Angles", "Sides")
        ]
        assert fronts == [(str(label.text), label.at[0]) for label in shapes(back, Label) if str(label.text) in "AS"]


def test_a_teachers_own_set_up_prints_from_its_code_or_file():
    setup = fcw.FractionGame(board=[5, 20], seed=1, close_captured=True).match.setup
    Path("setup.json").write_bytes(setup_to_file(setup))
    for given in (to_code(setup), "setup.json"):
        assert CliRunner().invoke(main, ["print", "kit.pdf", "--setup", given]).exit_code == 0
        text = "".join(page.extract_text() for page in PdfReader("kit.pdf").pages)
        assert all(words in text for words in ("Our board", "20", "House rule"))
    with pytest.raises(fcw.InputError, match="李"):
        paper_kit("a4", fcw.PolygonGame(polygons=dict.fromkeys("AB李", fcw.Polygon.regular(3))).match.setup)


def words_on(page):
    return " ".join(str(label.text) for label in shapes(page, Label))


def pages_called(title, game):
    return [page for page in kit_pages(game.match.setup, US_ENGLISH) if title in str(page.words)]


def chances(faces):
    return {number: Fraction(count, len(faces)) for number, count in Counter(faces).items()}


@pytest.mark.parametrize(
    ("options", "sizes", "told"),
    [
        ({"board": "starter"}, [6, 6], "Use 2 dice numbered 1, 2, 3, 4, 6 and 8."),
        ({"board": "advanced", "dice": "4d6"}, [6] * 4, "Use 4 dice numbered 1 to 6."),
        ({"dice": "2d12"}, [12, 12], "Use 2 dice numbered 1 to 12."),
        ({"dice": [1, 2, 2]}, [6, 6], "Use 2 dice numbered 1, 2 and 2."),
        (
            {"dice": [[2, 3, 4, 5], [1, 2, 5, 8, 9]]},
            [8, 20],
            "one die numbered 2 to 5, and one numbered 1, 2, 5, 8 and 9.",
        ),
        ({"dice": list(range(1, 13)) * 2}, [12, 12], "Use 2 dice with the numbers that are on the pages of dice."),
    ],
)
def test_the_nets_are_the_dice_that_the_board_needs(options, sizes, told):
    game = fcw.FractionGame(**options)
    printed = [
        int(label.text)
        for page in pages_called(": dice", game)
        for label in shapes(page, Label)
        if label.bold and str(label.text).isdigit()
    ]
    for die, size in zip(game.match.rules.dice.thrown, sizes, strict=True):
        assert chances(printed[:size]) == chances(die)
        del printed[:size]
    assert printed == []
    assert told in words_on(pages_called("board", game)[0])


def test_a_die_with_no_net_gets_slips_and_says_so():
    (page,) = pages_called(": dice", fcw.FractionGame(dice=range(1, 8)))
    assert "no net for a fair die with these 7 faces" in words_on(page)
    assert words_on(page).endswith("1 2 3 4 5 6 7")
    assert not shapes(page, Figure)


def test_polygons_and_squares_are_one_size_on_every_page():
    triangles = dict.fromkeys("ABCDEFGHIJKLMNOPQRSTU", fcw.Polygon.regular(3))
    pages = pages_called("The polygons", fcw.PolygonGame(polygons=triangles, position=("AB", "")))
    tiles = [tile for page in pages for tile in page.groups[0].shapes if hasattr(tile, "id")]
    assert (len(pages), len(tiles), len({tile.shapes[0].points for tile in tiles})) == (2, 21, 1)
    assert "The first player starts with shapes A and B." in words_on(pages[0])

    pages = pages_called("Our board", fcw.FractionGame(board=[4] * 37))[:2]
    squares = [part for page in pages for part in page.groups[0].shapes if getattr(part, "id", "").startswith("square")]
    assert len(squares) == 37
    assert len({shape.area for square in squares for shape in square.shapes if isinstance(shape, Box)}) == 1
