"""Every widget, in the states that are worth looking at: the cell that makes each, and what to press then."""

from pathlib import Path

from playwright.sync_api import expect

from . import hosts
from .playing import Hand

SET_UP = """
import fraction_capture_widgets as fcw
names = ["Ada", "Ben"]
def played(game, turns):
    for _ in range(turns):
        fcw.Computer("easy", 1).play(game)
    return game
def squares(*roll, turns=8, players=names, settings=None, opponent=None, **options):
    game = played(fcw.FractionGame(players=players, seed=8, **options), turns)
    game.roll(*roll) if roll else None
    return fcw.FractionCapture(game, settings=settings, opponent=opponent)
def shapes(*cards, position=("DEG", "HT"), players=names, opponent=None, **options):
    game = fcw.PolygonGame(players=players, position=position, seed=3, **options)
    game.draw(*cards)
    return fcw.PolygonCapture(game, opponent=opponent)
lesson = fcw.Lesson(2)
"""
_NO_CANVAS = """
import gc
from fraction_capture_widgets.widgets.runtime.layer import Layer
for layer in [each for each in gc.get_objects() if issubclass(type(each), Layer)]:
    layer._handle_custom_msg({"canvas": "missing"}, [])
"""
# A cell that was out of view has its pictures measured only as it is next drawn.
_IS_DRAWN = """widget => {
    const isMeasured = art => !art.clientWidth
        || Math.abs(12.1 / parseFloat(art.style.getPropertyValue("--floor")) - art.clientWidth) < 1.5;
    const room = widget.clientWidth * 16 / parseFloat(getComputedStyle(widget).fontSize);
    const arts = [...widget.querySelectorAll(".fcw-art")];
    if (Math.abs(widget.dataset.room - room) <= 8 && arts.every(isMeasured)) return true;
    // The widgets above may have pushed it out of view, and only a picture that is seen is measured.
    (arts.find(art => !isMeasured(art)) ?? widget).scrollIntoView({block: "nearest"});
}"""
LONG_NAMES = ["Maria Fernanda Rodriguez", "Maria Fernanda Rojas"]
AS_WRITTEN = ["Ada", "Ben", "Zoë", *LONG_NAMES, "my-work", "Which?", "How do you know?", "Mine", "Big?"]
"""Names, and the words of these cells."""
BOARDS = {
    "fractions-new": ("fcw.FractionCapture()", ""),
    "fractions-computer": ("fcw.FractionCapture(board='starter')", "alone"),
    "fractions-draft": ("squares(5, 6)", "fraction:5/6 square:1 count:1 square:13 count:2"),
    "fractions-refused": (f"squares(3, 6, players={LONG_NAMES})", "square:31 count:3 Confirm"),
    "fractions-enlarged": ("squares(7, 12)", "square:32"),
    "fractions-hint": ("squares(3, 4, board='classic')", "hint hint"),
    "fractions-four-dice": ("squares(dice='4d6', settings=fcw.Settings(typed_sums=True))", "roll"),
    "fractions-real-dice": ("squares(dice='4d6')", "real"),
    "fractions-why": ("squares(3, 6)", "square:31 count:3 Confirm why step:next"),
    "fractions-rules": ("squares()", "help"),
    "fractions-new-game": ("squares()", "new"),
    "fractions-record": ("squares()", "record"),
    "fractions-finish": ("squares()", "finish"),
    "fractions-end": ("squares(turns=200, board='classic')", ""),
    "fractions-review": ("squares(turns=200, board='classic')", "review"),
    "fractions-practice": ("squares(turns=200, board='classic')", "review try"),
    "polygons-new": ("fcw.PolygonCapture()", ""),
    "polygons-ticked": ("shapes('some_obtuse_angle', 'some_perpendicular_sides')", "polygon:C polygon:J"),
    "polygons-refused": (
        f"shapes('all_right_angles', 'all_sides_equal', mode='coach', players={LONG_NAMES})",
        "polygon:N take",
    ),
    "polygons-hint": ("shapes('all_angles_equal', 'opposite_sides_equal')", "hint hint"),
    "polygons-word": ("shapes('some_obtuse_angle', 'some_perpendicular_sides')", "polygon:C word:obtuse"),
    "polygons-typed": (
        "shapes(*(cards := ['no reflex angles', 'at least 2 pairs of perpendicular sides']), "
        "deck={'angle': cards[:1], 'side': [cards[1], 'wild']})",
        "word:perpendicular",
    ),
    "polygons-wild": ("shapes('two_or_more_acute_angles', 'wild')", ""),
    "polygons-steal": ("shapes('steal', position=('ABC', 'DEFGHIJKLMNO'))", ""),
    "polygons-missed": ("shapes('some_acute_angle', 'quadrilateral')", "polygon:A polygon:B take"),
    "polygons-closer": (
        "shapes('some_acute_angle', 'quadrilateral')",
        "polygon:A polygon:B take challenge lab:tool:protractor lab:onward",
    ),
    "polygons-closer-choosing": ("shapes('some_acute_angle', 'quadrilateral')", "polygon:K closer choose"),
    "polygons-lesson": ("lesson.polygon_capture(seed=3)", "alone"),
    "polygons-challenged": ("shapes('some_acute_angle', 'quadrilateral')", "polygon:A take challenge challenge:A"),
    "polygons-stood": ("shapes('some_acute_angle', 'quadrilateral')", "polygon:B take challenge challenge:B"),
    "polygons-extra": ("shapes('all_right_angles', 'no_parallel_sides')", "extra"),
    "polygons-review": ("fcw.PolygonCapture(played(fcw.PolygonGame(seed=2), 200))", "review"),
}
TOYS = {
    **{
        f"lab-{tool}": ("fcw.ShapeLab(lesson.polygon('I'))", f"lab:tool:{tool} lab:onward")
        for tool in ("corner", "protractor", "ruler", "slide", "fold")
    },
    "pieces-new": ("fcw.FractionPieces('3/4')", ""),
    "pieces-bar": ("fcw.FractionPieces('3/4')", "after cut:3 bigger add after after cover"),
    "pieces-circle": ("fcw.FractionPieces('5/6', model='circle')", "after cut:2 bigger bigger add before"),
    "pieces-set": ("fcw.FractionPieces('2/3', model='set')", "after cut:2 why"),
    "pieces-grid": ("fcw.FractionPieces('13/10', model='grid')", "before cut:10"),
    "pieces-thin": ("fcw.FractionPieces('53/24', model='circle')", ""),
    "line-new": ("fcw.NumberLine('5/4', end=2)", "cut:2"),
    "line-jumps": ("fcw.NumberLine('0/3', start=-1, end=2)", "tool:1 right right right right left"),
    "line-compare": ("fcw.NumberLine('3/10')", "tool:2 cut:10 right"),
    "line-long": ("fcw.NumberLine('251/4', end=100)", ""),
    "wall-new": ("fcw.FractionWall('3/4')", "at:guess8"),
    "wall-checked": ("fcw.FractionWall('5/4')", "at:guess8 at:guess6 check"),
    "wall-cut": ("fcw.FractionWall('3/7')", "recut:14"),
    "geoboard-square": ("fcw.Geoboard()", "peg:4,3 peg:1,1"),
    "geoboard-triangular": ("fcw.Geoboard(pegs='triangular')", "why"),
    "hoops-new": ("fcw.HoopSorter('two_or_more_acute_angles', 'opposite_sides_parallel', seed=1)", "card:1"),
    "hoops-sorted": (
        "fcw.HoopSorter(seed=1)",
        "at:J zone:1 at:T zone:1 at:C zone:0 at:H zone:3 at:I zone:2 at:Q zone:2 at:L zone:1",
    ),
    "tree": ("fcw.FamilyTree()", "at:square"),
    "dice-guess": ("fcw.DiceExperiment(seed=1)", "at:1/3 roll:10"),
    "dice": ("fcw.DiceExperiment(seed=1)", "roll:1000"),
}
SAMPLE = Path(__file__).parents[1] / "samples/polygon-game-v1.json"
OTHERS = {
    "header": ("lesson", ""),
    "glossary": ("fcw.Lesson(7)", "words word:protractor"),
    "question-word": ("lesson.practice('lowest_terms')", "word:lowest-terms"),
    "contents": ("lesson.contents()", ""),
    "steps": ("lesson.explain('1/2 + 1/3')", "step:first step:next"),
    "steps-polygon": ("lesson.explain(lesson.polygon('S'), 'no right angles')", "step:first"),
    "typing": ("lesson.practice('add_fractions')", "hint"),
    "choosing": ("lesson.practice('equal_parts')", "option:0"),
    "shading": ("lesson.practice('shade_improper')", "piece:1 check"),
    "shading-thin": ("lesson.practice('shade_equivalent')", "more"),
    "sorting": ("lesson.practice('sort_by_two_cards')", "put:0:0"),
    "building": ("lesson.practice('build_for_cards')", "peg:1,1"),
    "solving": ("lesson.practice('capture_two')", ""),
    "ordering": ("lesson.practice('order_fractions', level=3)", "put:1"),
    "pointing": ("lesson.practice('place_on_line', level=3)", "place:2"),
    "plotting": ("lesson.practice('complete_the_half', level=3)", "place:2"),
    "reasons": ("lesson.practice('adding_mistake')", ""),
    "predicting": ("lesson.predict('Which?', list('ABCD'), pictures=list(map(lesson.polygon, 'ADIQ')))", "option:1"),
    "writing": ("lesson.write('How do you know?', pictures=['3/4'])", ""),
    "experiment": ("@lesson.experiment(top=(0, 8))\ndef mine(top=3): return {'Mine': f'{top}/4', 'Big?': top > 3}", ""),
    "check": ("lesson.contents()", "check:shapes:before"),
    "set-builder": ("fcw.SetBuilder()", "add"),
    "designer": ("fcw.GameDesigner()", "game:1 draw"),
    "report": ("fcw.ClassReport()", ""),
    "replay": (f"fcw.Replay({str(SAMPLE)!r})", "last"),
}


def cells(states):
    return [SET_UP, *(cell for cell, _presses in states.values())]


def brought_to(page, states):
    """A hand on each state's widget, once its buttons have been pressed."""
    hands = {name: Hand(page, place) for place, name in enumerate(states)}
    list(hands.values())[-1].widget.wait_for(state="attached", timeout=120_000)
    for hand, (_cell, presses) in zip(hands.values(), states.values(), strict=True):
        for key in presses.split():
            part = hand.button(key) if key[0].isupper() else hand.part(key)
            expect(part).to_be_enabled()
            before = hand.widget.inner_html()
            part.dispatch_event("click")
            page.wait_for_function(
                "([w, old]) => w.innerHTML !== old && !w.innerText.includes('Working it')",
                arg=[hand.widget.element_handle(), before],
            )
            page.wait_for_timeout(100)
    return hands


def without_canvases(page):
    """Boards go on in SVG, whose labels can be read."""
    hosts.in_kernel(page, _NO_CANVAS)
    expect(page.locator(".fcw[data-canvas=true]")).to_have_count(0)


def resize(page, width, height, *, file_list=True):
    """Returns the height of the notebook's view. A phone has no room for the file list."""
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_timeout(300)
    if page.evaluate("window.jupyterapp.shell.leftCollapsed") == (file_list and width > 400):
        hosts.command(page, "application:toggle-left-area")
    page.wait_for_timeout(500)
    return page.evaluate("document.querySelector('.jp-WindowedPanel-outer').clientHeight")


def settle(hand):
    """Waits until the widget has been drawn for the room that it has."""
    hand.widget.evaluate("widget => widget.scrollIntoView({block: 'start'})")
    hand.page.wait_for_function(_IS_DRAWN, arg=hand.widget.element_handle())
    # New labels are fitted in the next frame.
    hand.page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
