import re
from fractions import Fraction
from itertools import product

import pytest
import sympy
from hypothesis import given, settings

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.families.examples import examples
from fraction_capture_widgets.core.families.facts import Said, facts_about
from fraction_capture_widgets.core.families.proving import why_impossible
from fraction_capture_widgets.core.geometry.names import definitions
from fraction_capture_widgets.core.geometry.phrases import as_property
from fraction_capture_widgets.core.geometry.properties import COUNTABLES, Property
from fraction_capture_widgets.core.typed.shapes import WORDS
from fraction_capture_widgets.core.typed.ways import ways_to_type

from ..support.strategies import polygons

P = fcw.PolygonGame().polygons


@pytest.mark.parametrize(
    ("statement", "truth"),
    [
        ("all rectangles are squares", False),
        ("All squares are rectangles.", True),
        ("some rhombuses are rectangles", True),
        ("a triangle can have two right angles", False),
        ("a triangle can't have two obtuse angles", True),
        ("Can a triangle have a reflex angle?", False),
        ("no kite is a square", False),
        ("not all rhombi are squares", True),
        ("some squares are not rhombuses", False),
        ("a square is always a parallelogram", True),
        ("a rectangle is sometimes a square", True),
        ("a rectangle is never a kite", False),
        ("Is a square a diamond?", True),
        ("are all equilateral triangles isosceles triangles", True),
        ("every equilateral triangle is acute", True),
        ("a right triangle can be equilateral", False),
        ("a right-angled triangle can be isosceles", True),
        ("squares have 4 lines of symmetry", True),
        ("parallelograms have a line of symmetry", False),
        ("a regular hexagon has six lines of symmetry", True),
        ("a quadrilateral can have exactly 3 right angles", False),
        ("a quadrilateral can have four acute angles", False),
        ("a pentagon can have 3 right angles", True),
        ("a triangle can have at most 1 right angle", True),
        ("a triangle can have only 1 right angle", True),
        ("a triangle can have at most 1 acute angle", False),
        ("a triangle can have up to 3 acute angles", True),
        ("a triangle can only have 1 right angle", True),
        ("a triangle can have fewer than 3 acute angles", True),
        ("a triangle can have no fewer than 2 acute angles", True),
        ("a triangle can sometimes have at most 2 acute angles", True),
        ("a triangle can always have at most 2 acute angles", False),
        ("a triangle always can have at most 3 right angles", True),
        ("a square can have only 2 right angles", False),
        ("no triangle can have only 1 acute angle", True),
        ("some triangles can have only 2 acute angles", True),
        ("can a triangle only have 1 right angle?", True),
        ("a triangle only can have 1 right angle", True),
        ("a triangle can only have 2 right angles", False),
        ("Can a trapezoid have at least one right angle?", True),
        ("could a triangle have 2 or more right angles", False),
        ("¿Un trapecio puede tener al menos un ángulo recto?", True),
        ("puede un triángulo tener 3 o más ángulos agudos", True),
        ("un triángulo puede tener 3 de sus ángulos agudos", True),
        ("a triangle can have exactly 2 acute angles", True),
        ("un triángulo puede tener exactamente 2 ángulos agudos", True),
        ("Can a kite ever have only one right angle?", True),
        ("a triangle always has at most 2 acute angles", False),
        ("a triangle sometimes has at most 2 acute angles", True),
        ("a trapezoid can have exactly one right angle", False),
        ("an irregular quadrilateral can be a square", False),
        ("all hexagons are regular", False),
        ("a triangle is a quadrilateral", False),
        ("the angles of a triangle add up to 180°", True),
        ("angles in a quadrilateral add to 180 degrees", False),
    ],
)
def test_statements(statement, truth):
    verdict = fcw.check_statement(statement)
    assert (verdict.correct, verdict.allowed, fcw.explain(statement).holds) == (truth, True, truth)


@pytest.mark.parametrize(
    ("statement", "always", "sometimes"),
    [
        ("a triangle can have at most 2 acute angles", False, True),
        ("a triangle can have only acute angles", False, True),
        ("a triangle can have no fewer than 3 acute angles", False, True),
        ("a triangle can have at most 3 right angles", True, False),
        ("a triangle can have up to 3 right angles", True, False),
        ("triangles may have 2 acute angles or fewer", False, True),
        ("a quadrilateral can have no more than one right angle", False, True),
        ("a quadrilateral could have just 1 right angle", False, True),
        ("a quadrilateral can have at most 3 right angles", False, True),
        ("a rectangle can have up to 2 lines of symmetry", False, True),
        ("can a kite only have 1 right angle?", False, True),
        ("a triangle can have at least 1 pair of equal sides", False, True),
        ("un triángulo solo puede tener ángulos agudos", False, True),
        ("Can a kite have only one right angle?", False, True),
        ("un triángulo puede tener hasta 3 ángulos rectos", True, False),
        ("un triángulo puede tener como mínimo 3 ángulos agudos", False, True),
    ],
)
def test_a_limit_whose_readings_differ_is_met_with_two_sentences_that_can_be_typed(statement, always, sometimes):
    for language in ("en", "es"):
        verdict = fcw.check_statement(statement, settings=fcw.Settings(language=language))
        assert not verdict.correct and not verdict.allowed
        offered = [fcw.check_statement(each) for each in re.findall("“(.+?)”", verdict.message)]
        assert [(each.allowed, each.correct) for each in offered] == [(True, always), (True, sometimes)]


@pytest.mark.parametrize(
    "statement",
    [
        "a triangle can have at most 1 right angle",
        "a triangle can have up to 1 right angle",
        "a triangle can have only 1 right angle",
        "Can a triangle have no more than 1 right angle?",
        "un triángulo puede tener como máximo un ángulo recto",
        "un triángulo solo puede tener un ángulo recto",
        "un triángulo siempre puede tener como máximo un ángulo recto",
    ],
)
def test_a_limit_is_proved_of_them_all_and_never_by_an_example(statement):
    explanation = fcw.explain(statement)
    assert explanation.holds and explanation.steps == fcw.explain("every triangle has at most 1 right angle").steps
    assert "180°" in str(explanation) and "example" not in str(explanation)


def offered_for(statement, language="en"):
    verdict = fcw.check_statement(statement, settings=fcw.Settings(language=language))
    assert not verdict.allowed and not verdict.correct, statement
    return re.findall("“(.+?)”", verdict.message)


@pytest.mark.parametrize(
    ("statement", "is_the_most"),
    [
        ("a quadrilateral can only have 3 acute angles", True),
        ("a quadrilateral can only have 2 pairs of parallel sides", True),
        ("un cuadrilátero solo puede tener 3 ángulos obtusos", True),
        ("un rectángulo solo puede tener 4 ejes de simetría", True),
        ("a triangle can have only 3 equal sides", True),
        ("a triangle can have only 2 acute angles", False),
    ],
)
def test_only_so_many_may_mean_at_most_or_always_or_sometimes(statement, is_the_most):
    for language in ("en", "es"):
        offered = map(fcw.check_statement, offered_for(statement, language))
        assert [(each.allowed, each.correct) for each in offered] == [(True, is_the_most), (True, False), (True, True)]


@pytest.mark.parametrize(
    ("bound", "spellings"),
    [
        ("at most", "at most,at the most,at-most,up to,up-to,no more than,not more than,no greater than,not over"),
        ("at least", "at least,at the least,at-least,atleast,no less than,no fewer than,not fewer than,not under"),
        ("only", "only,just"),
    ],
)
def test_every_way_to_put_a_bound_is_met_alike(bound, spellings):
    english, spanish = "a quadrilateral can have {}", "un cuadrilátero puede tener {}"
    ways = ways_to_type("typed_shapes", WORDS)["es"]
    said = [english.format(f"{way} two right angles") for way in spellings.split(",")]
    said += [spanish.format(f"{way} 2 ángulos rectos") for way in ways[bound]]
    said += [spanish.format(f"2 ángulos rectos {way}") for way in ways[bound]]
    for end in {"at most": ["or less", "or fewer"], "at least": ["or more"]}.get(bound, []):
        said += [english.format(f"2 {end} right angles"), english.format(f"2 right angles {end}")]
        said += [spanish.format(f"2 {way} ángulos rectos") for way in ways.get(end, [])]
        said += [spanish.format(f"2 ángulos rectos {way}") for way in ways.get(end, [])]
    said += [english.format("2+ right angles")] * (bound == "at least")
    wanted = offered_for(said[0])
    assert "always has" in wanted[0] and [each for each in said if offered_for(each) != wanted] == []


def test_a_limit_is_not_called_true_for_want_of_a_proof_or_of_any_such_shape():
    assert not fcw.check_statement("a dodecagon can have at most 5 right angles").allowed
    assert "no such shape" in fcw.check_statement("a right equilateral triangle can have only 1 right angle").message


def test_what_is_not_proved_is_said_to_be_so():
    statement = "a dodecagon can have exactly 5 reflex angles"
    assert fcw.explain(statement).holds is None and "no proof" in str(fcw.explain(statement))
    assert not fcw.check_statement(statement).allowed


def test_the_trapezoid_is_the_classs():
    exclusive = fcw.Settings(trapezoid="exclusive")
    assert fcw.check_statement("all squares are trapezoids")
    assert fcw.check_statement("no square is a trapezium", settings=exclusive)


@pytest.mark.parametrize("trapezoid", ["inclusive", "exclusive"])
def test_every_two_names_of_triangles_and_quadrilaterals_are_settled(trapezoid):
    names = [name for name, needs in definitions().items() if needs[0].counted == "sides" and needs[0].number < 5]
    names += ["isosceles trapezoid", "right trapezoid", "right isosceles triangle"]
    unsettled = [
        statement
        for one, other, form in product(names, names, ("every {} is a {}", "no {} is a {}"))
        if not fcw.check_statement(
            statement := form.format(one, other), settings=fcw.Settings(trapezoid=trapezoid)
        ).allowed
    ]
    assert unsettled == []


def all_that_is_so(shape):
    return [Said(Property(counted, "exactly", len(each.find(shape)))) for counted, each in COUNTABLES.items()]


def check_facts(shape):
    for fact in facts_about(shape.side_count):
        if all(each.card.holds(shape) == each.holds for each in fact.given):
            assert all(each.card.holds(shape) == each.holds for each in fact.follows), str(fact.reason)
    assert why_impossible(all_that_is_so(shape)) is None


@settings(max_examples=400)
@given(polygons())
def test_no_real_polygon_breaks_a_fact_or_is_proved_impossible(shape):
    check_facts(shape)


def test_nor_does_any_example_or_any_small_quadrilateral():
    shapes, pegs = list(examples()), list(product(range(4), repeat=2))
    for corners in product(pegs, repeat=3):
        try:
            shapes.append(fcw.Polygon([(0, 1), *corners]))
        except fcw.InputError:
            continue
    for shape in {tuple(all_that_is_so(each)): each for each in shapes}.values():
        check_facts(shape)


@settings(max_examples=150)
@given(polygons())
def test_lines_of_symmetry_are_those_that_reflect_the_corners_onto_themselves(shape):
    corners = [complex(*corner) for corner in shape.float_vertices]
    places = [
        corners[i // 2] if i % 2 == 0 else (corners[i // 2] + corners[(i // 2 + 1) % len(corners)]) / 2
        for i in range(2 * len(corners))
    ]

    def is_mirror(place):
        start, end = places[place], places[place + len(corners)]
        reflected = [start + (end - start) * ((point - start) / (end - start)).conjugate() for point in places]
        return all(abs(point - places[(2 * place - i) % len(places)]) < 1e-9 for i, point in enumerate(reflected))

    assert len(shape.lines_of_symmetry) == sum(map(is_mirror, range(len(corners))))


def test_the_standard_polygons_folds():
    assert {k: len(P[k].lines_of_symmetry) for k in "ABDEHIKMNPQRST"} == dict(
        zip("ABDEHIKMNPQRST", (3, 0, 4, 2, 6, 1, 1, 0, 2, 5, 1, 2, 0, 4), strict=True)
    )


@pytest.mark.parametrize(
    ("phrase", "yes", "no"),
    [
        ("exactly 1 line of symmetry", "K", "N"),
        ("two mirror lines", "E", "D"),
        ("symmetrical", "Q", "B"),
        ("no lines of symmetry", "B", "Q"),
        ("equilateral", "N", "E"),
        ("equiangular", "E", "N"),
        ("regular hexagon", "H", "R"),
        ("an irregular hexagon", "R", "H"),
        ("irregular", "N", "T"),
        ("isosceles trapezoid", "Q", "B"),
        ("right trapezium", "J", "Q"),
        ("diamond", "N", "K"),
        ("three equal side lengths", "A", "O"),
        ("all sides different", "M", "O"),
        ("all its sides have different lengths", "S", "K"),
        ("all different angles", "M", "O"),
    ],
)
def test_words_that_children_use(phrase, yes, no):
    assert (P[yes].has(phrase), P[no].has(phrase)) == (True, False)
    assert (fcw.explain(P[yes], phrase).holds, fcw.explain(P[no], phrase).holds) == (True, False)


@pytest.mark.parametrize("kind", ["angle", "side"])
@pytest.mark.parametrize("typed", ["", "right angels", "paralel", "diamond"])
def test_every_suggestion_would_be_accepted(typed, kind):
    with pytest.raises(fcw.InputError) as refusal:
        as_property(typed, kind)
    ideas = [idea.partition("”")[0] for idea in str(refusal.value).split("“")[1:]]
    assert [as_property(idea, kind) for idea in ideas if idea != typed]


def test_sympy_polygons_go_in_and_come_out():
    triangle = sympy.Triangle((0, 0), (4, 0), (2, sympy.Rational(7, 3)))
    assert fcw.Polygon(triangle).to_sympy() == fcw.Polygon([(0, 0), (4, 0), (2, Fraction(7, 3))]).to_sympy() == triangle
    pentagon = sympy.RegularPolygon((0, 0), 1, 5)
    assert fcw.Polygon(pentagon).has("regular pentagon") and fcw.Polygon(pentagon).to_sympy() == pentagon
    corners = [tuple(map(float, corner)) for corner in P["H"].to_sympy().vertices]
    assert all(any(each == pytest.approx(own, abs=1e-9) for each in corners) for own in P["H"].vertices)
    assert fcw.explain(sympy.Polygon((0, 0), (2, 1), (1, 3), (-1, 2)), "square").holds
    for flat_or_crossed in ([(0, 0), (1, 1), (2, 2)], [(0, 0), (2, 2), (2, 0), (0, 2)]):
        with pytest.raises(fcw.InputError):
            fcw.explain(sympy.Polygon(*flat_or_crossed), "square")


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("some trapezoids are isosceles", "try “has 2 equal sides” or “an isosceles trapezoid”"),
        ("a trapezium can be right angled", "describes only triangles"),
        ("a rectangle is right-angled", "“has a right angle”"),
        ("is a hexagon obtuse", "describes only triangles"),
        ("the angles of a square equal 90", "each angle, or all of them added up?"),
        ("the angles of a kite are 90°", "each angle"),
        ("a square's angles = 360", "each angle"),
        ("three angles of a square add up to 270", "all 4 angles"),
        ("the three angles of a square add up to 360", "all 4 angles"),
        ("the sum of 2 angles of a triangle is 180", "all 3 angles"),
    ],
)
def test_what_could_be_misread_is_refused(statement, words):
    verdict = fcw.check_statement(statement)
    assert not verdict.allowed and words in verdict.message


@pytest.mark.parametrize(
    "statement",
    [
        "some triangles are isosceles",
        "some trapezoids are isosceles trapezoids",
        "the four angles of a kite add up to 360",
        "all three inside angles of a triangle make 180°",
        "the sum of the angles of a square equals 360",
        "the angle sum of a pentagon is 540",
        "a triangle's angles add up to 180",
        "is a rectangle sometimes a square",
        "Is a rectangle ever a square?",
        "is a dart never a square",
        "does a kite ever have a right angle",
    ],
)
def test_what_is_clear_is_read(statement):
    assert fcw.check_statement(statement)


@pytest.mark.parametrize("word", ["right angled", "isosceles", "scalene", "acute", "obtuse"])
def test_a_word_for_triangles_is_refused_of_another_shape_with_an_idea_that_works(word):
    assert P["M"].has(word) == (word in ("right angled", "scalene"))
    for ask in (P["D"].has, lambda about: fcw.explain(P["D"], about)):
        with pytest.raises(fcw.InputError, match="only triangles") as refusal:
            ask(word)
        for idea in str(refusal.value).split("“")[2:]:
            ask(idea.partition("”")[0])


@pytest.mark.parametrize(
    ("statement", "why"),
    [
        ("all concave triangles are squares", "A reflex angle is more than 180°"),
        ("a right equilateral triangle is a square", "each gets 60°"),
        ("no concave regular polygon is a kite", "it has no dent"),
        ("the angles of a concave triangle add up to 180", "A reflex angle is more than 180°"),
    ],
)
def test_nothing_is_true_of_a_shape_that_cannot_be(statement, why):
    verdict, explanation = fcw.check_statement(statement), fcw.explain(statement)
    assert not verdict.allowed and explanation.holds is None
    assert all("There is no such shape" in text and why in text for text in (verdict.message, str(explanation)))


@pytest.mark.parametrize(
    "statement",
    ["A rectangle is not a square", "A rectangle is a square", "is a rhombus a square", "kites are not rhombi"],
)
def test_a_loose_statement_that_is_sometimes_true_names_no_misconception(statement):
    verdict, explanation = fcw.check_statement(statement), fcw.explain(statement)
    assert (verdict.correct, verdict.allowed, verdict.misconception) == (False, True, None)
    assert all("Some are, and some are not." in text for text in (verdict.message, explanation.steps[-1].text))
    assert len({str(each.picture.words) for each in explanation.steps if each.picture}) == 2


@pytest.mark.parametrize("statement", ["a rectangle is never a square", "a square is not a rectangle"])
def test_a_firm_or_wholly_false_denial_still_does(statement):
    assert fcw.check_statement(statement).misconception == "no_class_inclusion"


def test_a_regular_sympy_polygon_is_counted_before_its_corners_are_worked_out(monkeypatch):
    huge = sympy.RegularPolygon((0, 0), 1, 20000)
    monkeypatch.setattr(sympy.RegularPolygon, "vertices", property(lambda _self: pytest.fail("Corners were built")))
    with pytest.raises(fcw.InputError, match="at most 100 corners"):
        fcw.Polygon(huge)
