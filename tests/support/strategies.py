import math

from hypothesis import assume
from hypothesis import strategies as st

import fraction_capture_widgets as fcw


@st.composite
def polygons(draw):
    """On a small grid, where special angles are common. Many are concave, and most are tilted."""
    points = draw(st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), min_size=3, max_size=7, unique=True))
    points.sort(key=lambda point: math.atan2(point[1] - 0.13, point[0] - 0.21), reverse=draw(st.booleans()))
    across, up = draw(st.sampled_from([(1, 0), (3, 4), (2, 1), (1, 1)]))
    try:
        return fcw.Polygon([(x * across - y * up, x * up + y * across) for x, y in points])
    except fcw.InputError:
        assume(False)


fractions = st.builds("{}/{}".format, st.integers(0, 14), st.integers(1, 13))
numbers = st.one_of(
    fractions,
    fractions,
    st.builds("{} {}".format, st.integers(0, 3), fractions),
    st.builds("{}/{}".format, st.integers(0, 10**17), st.integers(1, 10**17)),
    st.builds("{}.{}".format, st.integers(0, 2), st.integers(0, 99)),
    st.integers(0, 4).map(str),
)
small = st.one_of(
    fractions, fractions, st.integers(0, 24).map(str), st.builds("{} {}".format, st.integers(1, 3), fractions)
)
products = st.builds("{} × {}".format, small, small) | st.builds("{} of {}".format, fractions, small)
terms = st.one_of(numbers, numbers, numbers, products)
sums = st.builds(
    lambda first, rest: first + "".join(rest),
    terms,
    st.lists(st.builds(" {} {}".format, st.sampled_from("++-"), terms), max_size=2),
)
statements = st.builds("{} {} {}".format, sums, st.sampled_from("==<>≤≥≠"), sums)
