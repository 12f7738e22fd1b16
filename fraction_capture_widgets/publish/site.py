"""A static site: a front page for teachers, downloads, and JupyterLite with the lessons."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ..classroom.course import LESSONS, UNITS
from ..classroom.paper.kit import PAPER_SIZES, paper_kit
from ..classroom.templating import render
from ..core.catalogues import ENGLISH, languages, offered
from ..core.errors import InputError
from ..core.messages import Phrase, _, quoted
from ..drawing.games import game_scene
from ..drawing.painters.svg import to_svg
from ..games.public.fraction_game import FractionGame
from ..games.public.polygon_game import PolygonGame
from ..games.storage.files import cause_of, write_bytes
from ..language.locale import Locale, locale_of
from .archive import zipped
from .colab import for_colab
from .lite.app import build_app
from .notebooks import as_files, edition_of, front_page, locked, pupil_edition
from .own_lessons import OwnLesson, every_own_lesson
from .starter import write_starter
from .teacher_edition import plans, teacher_edition

_MARKER = ".fraction-capture-site"


def build_site(folder: Path, own: Path | None = None, language: str = ENGLISH) -> None:
    """It opens in `language`. Each other that is offered has a front page, plans and downloads of its own."""
    try:
        _replace_site(folder, own, language)
    except OSError as error:
        raise InputError(_("Cannot save {name}: {cause}.", name=quoted(folder.name), cause=cause_of(error))) from error


def _replace_site(folder: Path, own: Path | None, language: str) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / _MARKER).exists():
        raise InputError(_("{folder} has other files in it. Choose a new or empty folder.", folder=quoted(folder.name)))
    added = every_own_lesson(own) if own else []
    write_bytes(folder / _MARKER, b"")
    # The last site stays until the new one has been built.
    with TemporaryDirectory() as source, TemporaryDirectory() as site:
        _build(Path(source), Path(site), added, language)
        shutil.rmtree(folder / "app", ignore_errors=True)
        # Not `copytree`, whose error does not say what the cause was.
        for made in sorted(Path(site).rglob("*")):
            place = folder / made.relative_to(site)
            if made.is_dir():
                place.mkdir(exist_ok=True)
            else:
                shutil.copyfile(made, place)


def _build(source: Path, site: Path, added: Sequence[OwnLesson], language: str) -> None:
    extra = locked(edition_of(added, language))
    endings = {code: "" if code == language else f"-{code}" for code in offered(language)}
    for code, ending in endings.items():
        for name, content in _downloads(added, code, ending).items():
            write_bytes(site / "downloads" / name, content)
        # A link to one language's page must outlast a build that opens in another.
        page = _front_page(added, code, endings).encode()
        for name in {f"index{ending}.html", f"index-{code}.html"}:
            write_bytes(site / name, page)
    # Pupils share one edition, whose pages follow each reader, so a link or a piece of work has one home.
    for_pupils = locked(pupil_edition(language) | {"play": front_page(language)})
    notebooks = dict(for_pupils)
    for code, ending in endings.items():
        notebooks |= plans(code, ending)
    notebooks |= extra
    for notebook in notebooks.values():
        notebook.metadata.kernelspec = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    for name, content in as_files(notebooks).items():
        write_bytes(source / "files" / name, content)
    write_starter(source / "starter", notebooks, language=language, is_site=True)
    build_app(source, site, [*for_pupils, *extra], language)


def _downloads(added: Sequence[OwnLesson], language: str, ending: str) -> dict[str, bytes]:
    editions = {
        "colab-lessons": pupil_edition(language) | edition_of(added, language),
        "teachers-edition": teacher_edition(language),
    }
    return {
        **{f"{name}{ending}.zip": zipped(as_files(for_colab(each, language))) for name, each in editions.items()},
        **{f"paper-kit-{paper}{ending}.pdf": paper_kit(paper, language=language) for paper in PAPER_SIZES},
    }


def _front_page(added: Sequence[OwnLesson], language: str, endings: Mapping[str, str]) -> str:
    from markupsafe import escape

    locale = locale_of(language)

    def with_links(source: str, **facts: str) -> str:
        """The words are escaped, and so is any fact that is not the template's own markup."""
        gaps = tuple((name, f"{{{name}}}") for name in facts)
        return escape(locale.say(Phrase(source, gaps))).format(**facts)

    return render(
        "fraction_capture_widgets.publish",
        "site.html",
        _=with_links,
        say=locale.say,
        code=language,
        ending=endings[language],
        pages={code: f"index{ending}.html" for code, ending in endings.items()},
        languages=languages(),
        units=UNITS,
        lessons=LESSONS,
        own=[lesson for lesson in added if not lesson.replaces_ours],
        pictures=_pictures(locale),
    )


def _pictures(locale: Locale) -> list[str]:
    fractions = FractionGame(
        board="starter", position={0: (1, 0), 2: (2, 1), 4: (0, 3), 6: (3, 3), 8: (5, 0), 9: (1, 2)}
    )
    polygons = PolygonGame(position=("DEG", "TN"))
    return [to_svg(game_scene(game.match), locale, backdrop=True) for game in (fractions, polygons)]
