"""Takes the pictures in docs/ from a real JupyterLab. Given a folder, it puts every stage and theme there."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support import hosts
from tests.support.playing import Hand

DOCS = Path(__file__).resolve().parents[1] / "docs" / "pictures"
PLAYED = """
import fraction_capture_widgets as fcw
def played(game, turns):
    for _ in range(turns):
        fcw.Computer("medium", 1).play(game)
    return game
names = ["Ada", "Ben"]
"""
CELLS = {
    "fraction-capture": "game = played(fcw.FractionGame(players=names, seed=8), 10)\n"
    "game.roll(5, 6); fcw.FractionCapture(game, save_to='f.json')",
    "polygon-capture": "game = fcw.PolygonGame(players=names, position=('DEG', 'HT'))\n"
    "game.draw('some_obtuse_angle', 'quadrilateral'); fcw.PolygonCapture(game, save_to='p.json')",
    "spanish": "game = fcw.PolygonGame(players=['Ana', 'Luis'], position=('DEG', 'HT'))\n"
    "game.draw('some_acute_angle', 'opposite_sides_parallel')\n"
    "fcw.PolygonCapture(game, save_to='s.json', settings=fcw.Settings(language='es'))",
    "fraction-pieces": "fcw.FractionPieces('3/4')",
    "shape-lab": "fcw.ShapeLab()",
    "explanation": "fcw.StepThrough(fcw.explain('1/2 + 1/3 = 2/5'))",
    "designer": "fcw.GameDesigner()",
}
STAGES = {
    f"{kind.lower()}-{stage}": f"fcw.{kind}Capture(played(fcw.{kind}Game(players=names, seed=2), {turns}))"
    for kind in ("Fraction", "Polygon")
    for stage, turns in (("start", 0), ("end", 200))
}


def main(folder: Path, cells: dict[str, str], themes: list[str]) -> None:
    with TemporaryDirectory() as scratch, hosts.jupyter(Path(scratch)) as address, sync_playwright() as playwright:
        page = hosts.launch(playwright).new_page(viewport={"width": 1400, "height": 800}, reduced_motion="reduce")
        hosts.open_notebook(
            page, address, hosts.write_notebook(Path(scratch, "pictures.ipynb"), PLAYED, *cells.values())
        )
        hands = {name: Hand(page, place) for place, name in enumerate(cells)}
        list(hands.values())[-1].widget.wait_for()
        hands["fraction-capture"].press("fraction:5/6")
        hands["fraction-capture"].shade([(1, 1), (5, 1)])
        for letter in "BK":
            hands["polygon-capture"].press(f"polygon:{letter}")
        for toy, keys in ("fraction-pieces", "before cut:3"), ("shape-lab", "lab:tool:protractor lab:onward"):
            for key in keys.split():
                hands[toy].press(key)
                page.wait_for_timeout(300)
        for step in range(4):
            hands["explanation"].press("step:next" if step else "step:first")
            hands["explanation"].says(f"Step {step + 1} of")
        for theme in themes:
            hosts.set_theme(page, theme)
            for name, hand in hands.items():
                page.mouse.move(0, 0)
                page.wait_for_timeout(500)
                hand.widget.screenshot(path=folder / f"{name}{f'-{theme}' * (len(themes) > 1)}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]), CELLS | STAGES, ["light", "dark"]) if sys.argv[1:] else main(DOCS, CELLS, ["light"])
