"""Dates, as the reader's language writes them."""

from datetime import date

from ..core.messages import Message, pgettext

_MONTHS = (
    pgettext("month in a date", "Jan"),
    pgettext("month in a date", "Feb"),
    pgettext("month in a date", "Mar"),
    pgettext("month in a date", "Apr"),
    pgettext("month in a date", "May"),
    pgettext("month in a date", "Jun"),
    pgettext("month in a date", "Jul"),
    pgettext("month in a date", "Aug"),
    pgettext("month in a date", "Sep"),
    pgettext("month in a date", "Oct"),
    pgettext("month in a date", "Nov"),
    pgettext("month in a date", "Dec"),
)


def written_date(day: date) -> Message:
    # Translators: Put the parts in your own order. The month is a word, which you may write in full.
    return pgettext("date", "{month} {day}, {year}", month=_MONTHS[day.month - 1], day=day.day, year=day.year)
