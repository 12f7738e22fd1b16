import math
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.paper.dice_net import net_page
from fraction_capture_widgets.classroom.paper.kit import kit_pages, paper_kit
from fraction_capture_widgets.cli import main
from fraction_capture_widgets.drawing.scene import Figure, Label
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


def test_the_printed_net_folds_into_a_fair_die():
    scene = net_page("Die", US_ENGLISH)
    labels = {int(label.text): label.at for label in shapes(scene, Label) if str(label.text).isdigit()}
    outlines = [np.array(figure.points) for figure in shapes(scene, Figure)]
    faces = {
        n: next(o for o in outlines if len(o) == 5 and np.allclose(o.mean(axis=0), at)) for n, at in labels.items()
    }
    assert sorted(faces) == list(range(1, 13))
    assert len(outlines) - 12 == 19, "A tab for each of the 30 edges that is not one of the 11 folds"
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
                cos, sin = 1 / math.sqrt(5), 2 / math.sqrt(5)  # Of the angle between a dodecahedron's faces.
                bend = np.array([[1, 0, 0, 0], [0, cos, -sin, 0], [0, sin, cos, 0], [0, 0, 0, 1]])
                folded[number] = folded[placed] @ frame @ bend @ np.linalg.inv(frame)
                waiting.append(number)
    solid = {number: (folded[number] @ lifted(face))[:3].T for number, face in faces.items()}
    corners = np.vstack(list(solid.values()))
    assert all(sum(np.allclose(p, q, atol=1e-6) for q in corners) == 3 for p in corners), "It must close up"
    for number in faces:
        assert np.allclose((solid[number] + solid[13 - number]).mean(axis=0) / 2, corners.mean(axis=0))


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
        "First twelve-sided die",
        "Second twelve-sided die",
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
