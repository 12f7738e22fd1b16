"""The children in stories. Their names are messages, so a translation may choose its own."""

from ..core.messages import Text, _
from ..games.chance import Chance

# A saved question knows each by place, so add new names only at the end.
NAMES: tuple[Text, ...] = (
    *(_("Amara"), _("Ben"), _("Chen"), _("Diego"), _("Elif"), _("Farah"), _("Grace"), _("Hiro")),
    *(_("Imani"), _("Jonas"), _("Kofi"), _("Leila"), _("Mateo"), _("Nia"), _("Omar"), _("Priya")),
    *(_("Rosa"), _("Sione"), _("Tariq"), _("Uma"), _("Viktor"), _("Wei"), _("Yuna"), _("Zofia")),
)


def someone(chance: Chance) -> int:
    return chance.below(len(NAMES))


def two_people(chance: Chance) -> tuple[int, int]:
    first, other = someone(chance), chance.below(len(NAMES) - 1)
    return first, other + (other >= first)


def with_a_partner(who: int) -> tuple[Text, Text]:
    """For a question that keeps only one place. The two names start with different letters."""
    return NAMES[who], NAMES[(who + 7) % len(NAMES)]
