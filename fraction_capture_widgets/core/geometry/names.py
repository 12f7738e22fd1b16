"""The names of polygons, each as a short list of conditions."""

import re
from dataclasses import replace

from ..errors import InputError
from ..inputs import one_of
from ..messages import Agreeing, Message, Series, Text, _, either, listed, pgettext, quoted
from ..settings import TRAPEZOID_MEANINGS
from ..values import Value
from .outline import Outline
from .properties import CARDS, Property

BY_SIDE_COUNT = {
    3: "triangle",
    4: "quadrilateral",
    5: "pentagon",
    6: "hexagon",
    7: "heptagon",
    8: "octagon",
    9: "nonagon",
    10: "decagon",
    11: "hendecagon",
    12: "dodecagon",
}

_THREE, _FOUR = Property("sides", "exactly", 3), CARDS["quadrilateral"]
CONVEX, CONCAVE = Property("reflex angles", "exactly", 0), Property("reflex angles", "at least", 1)
REGULAR = CARDS["all_sides_equal"], CARDS["all_angles_equal"]
_KITE_SIDES = Property("neighbouring sides equal", "all")


def definitions(trapezoid: str = "inclusive") -> dict[str, tuple[Property, ...]]:
    """Every name, the general ones before the special ones."""
    exclusive = one_of(trapezoid, "trapezoid", TRAPEZOID_MEANINGS) == "exclusive"
    return {
        "convex": (CONVEX,),
        "concave": (CONCAVE,),
        "regular": REGULAR,
        **{name: (Property("sides", "exactly", sides),) for sides, name in BY_SIDE_COUNT.items()},
        "scalene triangle": (_THREE, Property("equal sides", "exactly", 0)),
        "acute triangle": (_THREE, Property("acute angles", "all")),
        "obtuse triangle": (_THREE, CARDS["some_obtuse_angle"]),
        "isosceles triangle": (_THREE, Property("equal sides", "at least", 2)),
        "right triangle": (_THREE, CARDS["some_right_angle"]),
        "equilateral triangle": (_THREE, CARDS["all_sides_equal"]),
        "trapezoid": (_FOUR, Property("pairs of parallel sides", "exactly" if exclusive else "at least", 1)),
        "kite": (_FOUR, _KITE_SIDES, CONVEX),
        "dart": (_FOUR, _KITE_SIDES, CONCAVE),
        "parallelogram": (_FOUR, CARDS["opposite_sides_parallel"]),
        "rectangle": (_FOUR, CARDS["all_right_angles"]),
        "rhombus": (_FOUR, CARDS["all_sides_equal"]),
        "square": (_FOUR, CARDS["all_right_angles"], CARDS["all_sides_equal"]),
    }


_ADJECTIVES = {
    "regular": pgettext("of a shape; may be masculine|feminine", "regular"),
    "irregular": pgettext("of a shape; may be masculine|feminine", "irregular"),
    "convex": pgettext("of a shape; may be masculine|feminine", "convex"),
    "concave": pgettext("of a shape; may be masculine|feminine", "concave"),
    "equilateral": pgettext("of a shape; may be masculine|feminine", "equilateral"),
    "equiangular": pgettext("of a shape; may be masculine|feminine", "equiangular"),
    "isosceles": pgettext("of a shape; may be masculine|feminine", "isosceles"),
    "scalene": pgettext("of a shape; may be masculine|feminine", "scalene"),
    "acute": pgettext("of a shape; may be masculine|feminine", "acute"),
    "right": pgettext("of a shape; may be masculine|feminine", "right"),
    "obtuse": pgettext("of a shape; may be masculine|feminine", "obtuse"),
}


def _adjective(word: str, noun: Message) -> Message:
    return Agreeing(_ADJECTIVES[word], noun)


def _without_noun(adjectives: Text) -> Message:
    # Translators: It follows “is”, whatever the subject. If adjectives must agree, add your word for “a polygon”.
    return pgettext("of a shape, with no noun", "{adjectives}", adjectives=adjectives)


_POLYGON = _("polygon")
_ALONE = {word: _adjective(word, _POLYGON) for word in ("convex", "concave", "regular")}
_WORDS = {
    **{word: (adjective, _without_noun(adjective)) for word, adjective in _ALONE.items()},
    "triangle": (_("triangle"), _("a triangle")),
    "quadrilateral": (_("quadrilateral"), _("a quadrilateral")),
    "pentagon": (_("pentagon"), _("a pentagon")),
    "hexagon": (_("hexagon"), _("a hexagon")),
    "heptagon": (_("heptagon"), _("a heptagon")),
    "octagon": (_("octagon"), _("an octagon")),
    "nonagon": (_("nonagon"), _("a nonagon")),
    "decagon": (_("decagon"), _("a decagon")),
    "hendecagon": (_("hendecagon"), _("a hendecagon")),
    "dodecagon": (_("dodecagon"), _("a dodecagon")),
    "scalene triangle": (_("scalene triangle"), _("a scalene triangle")),
    "acute triangle": (_("acute triangle"), _("an acute triangle")),
    "obtuse triangle": (_("obtuse triangle"), _("an obtuse triangle")),
    "isosceles triangle": (_("isosceles triangle"), _("an isosceles triangle")),
    "right triangle": (_("right triangle"), _("a right triangle")),
    "equilateral triangle": (_("equilateral triangle"), _("an equilateral triangle")),
    "trapezoid": (_("trapezoid"), _("a trapezoid")),
    "kite": (_("kite"), _("a kite")),
    "dart": (_("dart"), _("a dart")),
    "parallelogram": (_("parallelogram"), _("a parallelogram")),
    "rectangle": (_("rectangle"), _("a rectangle")),
    "rhombus": (_("rhombus"), _("a rhombus")),
    "square": (_("square"), _("a square")),
    "polygon": (_POLYGON, _("a polygon")),
}

# The words that are for triangles, each with what could be said of any polygon.
_FOR_TRIANGLES = {
    "isosceles": _("has 2 equal sides"),
    "scalene": _("has no equal sides"),
    "acute": _("has an acute angle"),
    "right": _("has a right angle"),
    "obtuse": _("has an obtuse angle"),
}
_OTHER_WORDS = {"trapezium": "trapezoid", "trapezia": "trapezoid", "arrowhead": "dart", "diamond": "rhombus"}
_OTHER_WORDS |= {"rhombi": "rhombus", "shape": "polygon", "septagon": "heptagon", "undecagon": "hendecagon"}
_REMARKS: dict[str, Text] = {"diamond": _("In mathematics, a diamond is called a rhombus.")}


def name_text(name: str) -> Message:
    return _WORDS[name][0]


def with_article(name: str) -> Message:
    """The name as it follows "it is": "a square", "an octagon" or "convex"."""
    return _WORDS[name][1]


class Description(Value):
    """A name as someone gave it, such as "regular hexagon", with all that it asks of a polygon."""

    called: Text
    """As it follows "it is"."""
    conditions: tuple[Property, ...]
    name: str | None = None
    """If it is just one of our names."""
    is_irregular: bool = False
    remark: Text = ""
    triangle_word: str = ""
    """A word such as "isosceles" that came with no noun, so that "triangle" was taken as meant."""

    @property
    def sides(self) -> int | None:
        return next((each.number for each in self.conditions if each.counted == "sides"), None)

    @property
    def meaning(self) -> Text:
        """Worded as a definition, as it may stand beside a shape that does not fit it."""
        rest = [condition for condition in self.conditions if condition.counted != "sides"]
        if self.sides:
            equal, sides = CARDS["all_sides_equal"], _("{count} sides", count=self.sides)
            if equal in rest:
                sides = _("{count} sides of the same length", count=self.sides)
            needs = [sides, *(each.as_object(self.sides) for each in rest if each != equal)]
            needs += [_("sides or angles that are not all equal")] if self.is_irregular else []
            return _("To be {name}, a shape needs {needs}.", name=self.called, needs=listed(needs))
        clauses = [condition.wording for condition in rest]
        clauses += [_("its sides or its angles are not all equal")] if self.is_irregular else []
        if clauses:
            return _("A shape is {name} when {needs}.", name=self.called, needs=listed(clauses))
        return _("A polygon is a flat, closed shape with straight sides.")

    def check_said_of(self, sides: int | None) -> None:
        """Of any other shape, "isosceles" alone would be false only because that shape is no triangle."""
        word = self.triangle_word
        if word and sides != 3:
            ideas = [quoted(_FOR_TRIANGLES[word])]
            if word in ("isosceles", "right") and sides == 4:
                ideas.append(quoted(_called([word], "trapezoid")))
            raise InputError(
                _(
                    "On its own, {word} describes only triangles. For other shapes, try {ideas}.",
                    word=quoted(_adjective(word, name_text("triangle"))),
                    ideas=either(ideas),
                )
            )

    def holds(self, shape: Outline) -> bool:
        is_regular = all(condition.holds(shape) for condition in REGULAR)
        return all(condition.holds(shape) for condition in self.conditions) and not (self.is_irregular and is_regular)


def described(name: str, trapezoid: str = "inclusive") -> Description:
    return Description(with_article(name), definitions(trapezoid)[name], name)


def as_description(text: str, trapezoid: str = "inclusive") -> Description | None:
    """From "a square", "is it a trapezium?", "right isosceles triangles" and the like."""
    plain = re.sub(r"^(it is |is it |it's )?(an? )?", "", " ".join(text.casefold().split()).rstrip(".?!"))
    plain = re.sub(r"[- ]angled\b|(?<=right)[- ]angle(?= triangle)", "", plain).replace(",", "")
    *words, last = plain.split() or [""]
    nouns = {*_WORDS, *_OTHER_WORDS} - {"convex", "concave", "regular"}
    noun = next((each for each in (last, last.removesuffix("s"), last.removesuffix("es")) if each in nouns), None)
    alone = ""
    if noun is None:
        words.append(last)
        alone = next((word for word in words if word in _FOR_TRIANGLES), "")
        noun = "triangle" if alone else ""
    remark = _REMARKS.get(noun, "")
    noun, known = _OTHER_WORDS.get(noun, noun), definitions(trapezoid)
    if (name := " ".join([*words, noun]).strip()) in known:
        return replace(described(name, trapezoid), remark=remark, triangle_word=alone)
    meanings = [_meaning_of(word, noun, known) for word in words]
    if None in meanings or len(set(words)) < len(words):
        return None
    conditions = [*known.get(noun, ()), *(condition for meaning in meanings for condition in meaning or ())]
    return Description(
        _called(words, noun),
        tuple(dict.fromkeys(conditions)),
        is_irregular="irregular" in words,
        remark=remark,
        triangle_word=alone,
    )


def _meaning_of(word: str, noun: str, known: dict[str, tuple[Property, ...]]) -> tuple[Property, ...] | None:
    if noun == "trapezoid" and word in ("isosceles", "right"):
        return (
            Property("opposite sides mirrored", "at least", 1) if word == "isosceles" else CARDS["some_right_angle"],
        )
    if word in _FOR_TRIANGLES:
        return known[f"{word} triangle"] if noun == "triangle" else None
    others = {"irregular": (), "equilateral": (CARDS["all_sides_equal"],), "equiangular": (CARDS["all_angles_equal"],)}
    return known[word] if word in ("regular", "convex", "concave") else others.get(word)


def _called(words: list[str], noun: str) -> Text:
    if noun and not words:
        return with_article(noun)
    head = name_text(noun or "polygon")
    adjectives = Series(tuple(_adjective(word, head) for word in words), " ")
    if not noun:
        return _without_noun(adjectives)
    if words[0][0] in "aeiou":
        # Translators: It may have a form for each gender, with “|” between them.
        return Agreeing(_("an {adjectives} {noun}", adjectives=adjectives, noun=head), head)
    # Translators: It may have a form for each gender, with “|” between them.
    return Agreeing(_("a {adjectives} {noun}", adjectives=adjectives, noun=head), head)
