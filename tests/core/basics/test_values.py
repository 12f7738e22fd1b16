"""A Value must behave as the frozen dataclass that it stands in for."""

import copy
import pickle
from dataclasses import FrozenInstanceError, field, replace
from functools import cached_property

import pytest

from fraction_capture_widgets.core.values import Value


class Point(Value):
    x: int
    y: int = 0
    label: str = field(default="", compare=False)

    @cached_property
    def total(self):
        return self.x + self.y


class Corner(Point):
    pass


def test_parts_come_by_place_by_name_or_by_default():
    assert Point(1, 2) == Point(y=2, x=1) == replace(Point(1), y=2) != Point(1)
    assert repr(Corner(1, label="A")) == "Corner(x=1, y=0, label='A')"
    assert Point.__match_args__ == ("x", "y", "label")


@pytest.mark.parametrize(("given", "named"), [((), {}), ((1, 2, "", 4), {}), ((1,), {"x": 1}), ((1,), {"z": 1})])
def test_a_missing_or_spare_part_is_refused(given, named):
    with pytest.raises(TypeError):
        Point(*given, **named)


def test_only_its_class_and_compared_parts_make_it_equal():
    point = Point(1, 2, "A")
    assert point.total == 3
    assert {point, Point(1, 2), copy.deepcopy(point), pickle.loads(pickle.dumps(point))} == {point}
    assert point != Corner(1, 2)


def test_it_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Point(1).x = 2
    with pytest.raises(FrozenInstanceError):
        del Point(1).x


def test_a_subclass_may_add_parts_and_keeps_what_it_inherits():
    class Named(Point):
        def __repr__(self):
            return self.label

    class Raised(Named):
        """Off the page."""

        z: int = 0

    assert Raised(1, 2, "A", 3) == Raised(1, 2, z=3) != Raised(1, 2, z=4)
    assert (repr(Raised(1, label="A")), Raised.__doc__) == ("A", "Off the page.")


def test_it_need_have_no_parts():
    class Nothing(Value):
        pass

    assert {Nothing(), Nothing()} == {Nothing()}
