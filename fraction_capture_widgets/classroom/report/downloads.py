"""The report's files, as a teacher's screen offers them."""

from typing import NamedTuple

from ...core.messages import Message, _, pgettext
from ...language.file_names import file_name


class Download(NamedTuple):
    label: Message
    stem: Message
    ending: str

    def name(self, language: str) -> str:
        return file_name(self.stem, self.ending, language)


REPORT = Download(_("Download to print"), pgettext("file name", "class-report"), "html")
PUPIL_PAGES = Download(_("A page for each pupil"), pgettext("file name", "pupil-pages"), "html")
LEVELS_TABLE = Download(_("Download for Excel"), pgettext("file name", "class-report"), "csv")
ANSWERS_TABLE = Download(_("Every answer, for Excel"), pgettext("file name", "answers"), "csv")
