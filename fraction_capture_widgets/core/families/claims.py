"""What can be said of a family of polygons."""

from ..geometry.names import Description, HowMany
from ..geometry.properties import Property
from ..values import Value


class FamilyClaim(Value):
    typed: str
    amount: HowMany
    subject: Description
    predicate: Description | Property
    is_loose: bool = False
    """Whether it has no word such as "all" or "never", as in "a rectangle is not a square"."""


class AngleSumClaim(Value):
    subject: Description
    sides: int
    degrees: int | None
    """None where it is only asked."""

    @property
    def total(self) -> int:
        return 180 * (self.sides - 2)
