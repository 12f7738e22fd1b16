"""What can be said of a family of polygons."""

from typing import TYPE_CHECKING

from ..geometry.names import Description
from ..geometry.properties import Property
from ..values import Value

if TYPE_CHECKING:  # A statement in English need not wait for it.
    from ..typed.shape_claims import Amount


class FamilyClaim(Value):
    typed: str
    amount: "Amount"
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
