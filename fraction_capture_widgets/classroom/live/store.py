"""A class's one SQLite file. Whatever a method has written outlives the process."""

import json
import logging
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...core.errors import InputError
from ...core.messages import Text, _, quoted, sentences
from ...games.storage.documents import cannot_open
from ...games.storage.files import cause_of
from ...session.record.entries import Entry, LessonId, entry_from_data

VERSION = 1
_OURS = 0x46436170
_DEEPEST = 100
_DAMAGED = _("it is damaged or cut short.")
_WHAT_NEXT = _(
    "Keep this file: it may still hold the pupils' work. "
    "To teach now, move it and the files beside it to another folder, and start the class again."
)
# These are no fault of the file's contents, so moving it away would only start an empty class.
_OBSTACLES = {
    sqlite3.SQLITE_FULL: _("the disk is full"),
    sqlite3.SQLITE_READONLY: _("the file or its folder is read-only"),
    sqlite3.SQLITE_PERM: _("permission denied"),
    sqlite3.SQLITE_CANTOPEN: _("the file or its folder cannot be reached, or may not be written to"),
    sqlite3.SQLITE_IOERR: _("the disk could not be read or written to, and may be full"),
}
# SQLite is far quicker at this than Python, which has the last word as it also takes NaN.
_MAY_NOT_BE_JSON = "SELECT value FROM facts UNION ALL SELECT data FROM entries WHERE NOT json_valid(data)"
_SCHEMA = f"""
BEGIN;
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE pupils (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, is_claimed INTEGER NOT NULL DEFAULT 0);
CREATE TABLE keys (digest TEXT PRIMARY KEY, pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE);
CREATE TABLE entries (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    id TEXT NOT NULL,
    lesson TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (pupil, id)
);
CREATE INDEX by_lesson ON entries (pupil, lesson);
CREATE INDEX by_arrival ON entries (pupil, number);
PRAGMA application_id = {_OURS};
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Store:
    def __init__(self, path: Path, *, has_copies: bool = False) -> None:
        """Where pupils keep copies, which make good a power cut, a write need not wait for the disk itself."""
        self.path, self._sync = path, "NORMAL" if has_copies else "FULL"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))  # It holds the teacher's secret.
            self._db = sqlite3.connect(path, timeout=0)
        except OSError as error:
            raise cannot_open(str(path), _("{cause}.", cause=cause_of(error))) from None
        except sqlite3.Error as error:
            raise cannot_open(str(path), _why_unread(error)) from error
        with self.opening():
            obstacle = self._prepare()
        if obstacle:
            self.close()
            raise cannot_open(str(path), obstacle)

    @contextmanager
    def opening(self) -> Iterator[None]:
        """What cannot be read in here is refused by the file's name, and the file is let go."""
        try:
            yield
        except (sqlite3.Error, ValueError, LookupError, TypeError) as error:
            self.close()
            raise cannot_open(str(self.path), _why_unread(error)) from error

    def _prepare(self) -> Text | None:
        """Returns why the file cannot be used, if it cannot."""
        run = self._db.execute
        run("PRAGMA locking_mode = EXCLUSIVE")  # So that a second server cannot run the same class.
        (kind,), (version,) = run("PRAGMA application_id").fetchone(), run("PRAGMA user_version").fetchone()
        is_new = not run("SELECT 1 FROM sqlite_master").fetchone()
        if not is_new and (kind != _OURS or version > VERSION):
            newer = _("it was made by a newer version of this package. Update the package to open it.")
            return newer if kind == _OURS else _("it is not one of our files.")
        # Damage would otherwise show only in the middle of a lesson, and writing could spread it.
        if run("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            return sentences(_DAMAGED, _WHAT_NEXT)
        for (text,) in () if is_new else run(_MAY_NOT_BE_JSON).fetchall():
            json.loads(text)
        for setting in ("journal_mode = WAL", f"synchronous = {self._sync}", "foreign_keys = ON", "secure_delete = ON"):
            run(f"PRAGMA {setting}")
        self._db.executescript(_SCHEMA if is_new else "BEGIN EXCLUSIVE; COMMIT;")
        return None

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.OperationalError as error:
            cause = _OBSTACLES.get(_code_of(error), str(error))
            raise InputError(_("Cannot save {name}: {cause}.", name=quoted(self.path.name), cause=cause)) from error

    # The class's own facts.

    def fact(self, name: str) -> Any:
        row = self._db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else None

    def keep_fact(self, name: str, value: object) -> None:
        with self._writing() as db:
            db.execute("REPLACE INTO facts VALUES (?, ?)", (name, json.dumps(value)))

    # Pupils.

    def pupils(self) -> list[tuple[int, str, bool, int]]:
        """Each one's id and name, whether anyone has taken that name, and the bytes of their work."""
        size = "SELECT total(length(data)) FROM entries WHERE pupil = pupils.id"
        rows = self._db.execute(f"SELECT id, name, is_claimed, ({size}) FROM pupils")
        return [(key, name, bool(is_claimed), int(size)) for key, name, is_claimed, size in rows]

    def keys(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT digest, pupil FROM keys"))

    def add_pupil(self, name: str) -> int:
        with self._writing() as db:
            return int(db.execute("INSERT INTO pupils (name) VALUES (?)", (name,)).lastrowid or 0)

    def set_key(self, pupil: int, digest: str | None) -> None:
        """It takes the place of any that they had."""
        with self._writing() as db:
            db.execute("DELETE FROM keys WHERE pupil = ?", (pupil,))
            db.execute("UPDATE pupils SET is_claimed = 1 WHERE id = ?", (pupil,))
            db.executemany("REPLACE INTO keys VALUES (?, ?)", [(digest, pupil)] if digest else [])

    def rename(self, pupil: int, old: str, new: str, change: Callable[[Entry], Entry]) -> None:
        with self._writing() as db:
            self._rewrite(old, change)
            db.execute("UPDATE pupils SET name = ? WHERE id = ?", (new, pupil))

    def remove(self, pupil: int, name: str, change: Callable[[Entry], Entry], heir: int | None = None) -> None:
        """An heir gets their work and their keys."""
        with self._writing() as db:
            self._rewrite(name, change)
            if heir is not None:
                copied = "SELECT ?, id, lesson, data FROM entries WHERE pupil = ? ORDER BY number"
                db.execute(f"INSERT OR IGNORE INTO entries (pupil, id, lesson, data) {copied}", (heir, pupil))
                db.execute("UPDATE keys SET pupil = ? WHERE pupil = ?", (heir, pupil))
                was_claimed = "SELECT is_claimed FROM pupils WHERE id = ?"
                db.execute(f"UPDATE pupils SET is_claimed = 1 WHERE id = ? AND ({was_claimed})", (heir, pupil))
            db.execute("DELETE FROM pupils WHERE id = ?", (pupil,))
        self._scrub()

    def erase(self, but: Sequence[str]) -> None:
        """Everything, but for these facts."""
        with self._writing() as db:
            db.execute("DELETE FROM pupils")
            db.execute("DELETE FROM facts WHERE name NOT IN (SELECT value FROM json_each(?))", (json.dumps(but),))
        self._scrub()

    def _scrub(self) -> None:
        """What was deleted would otherwise stay in the log beside the file."""
        with self._writing() as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _rewrite(self, name: str, change: Callable[[Entry], Entry]) -> None:
        rows = self._db.execute("SELECT number, data FROM entries WHERE instr(data, ?)", (json.dumps(name),)).fetchall()
        changed = ((json.dumps(change(read_entry(data)).data), number) for number, data in rows)
        self._db.executemany("UPDATE entries SET data = ? WHERE number = ?", changed)

    # Work.

    def add(self, filed: Iterable[tuple[int, Entry]]) -> dict[int, int]:
        """Each entry with its pupil, who may have it already. Returns the bytes that each pupil gained."""
        gained: dict[int, int] = {}
        with self._writing() as db:
            for pupil, entry in filed:
                row = pupil, json.dumps(entry.id), json.dumps(entry.lesson), json.dumps(entry.data)
                if db.execute(
                    "INSERT OR IGNORE INTO entries (pupil, id, lesson, data) VALUES (?, ?, ?, ?)", row
                ).rowcount:
                    gained[pupil] = gained.get(pupil, 0) + len(row[-1])
        return gained

    def has(self, pupil: int, entry_id: str) -> bool:
        found = self._db.execute("SELECT 1 FROM entries WHERE pupil = ? AND id = ?", (pupil, json.dumps(entry_id)))
        return found.fetchone() is not None

    def entries(self, pupil: int, lesson: LessonId) -> list[Entry]:
        wanted = "SELECT data FROM entries WHERE pupil = ? AND lesson = ? ORDER BY number"
        return [read_entry(data) for (data,) in self._db.execute(wanted, (pupil, json.dumps(lesson)))]

    def since(self, pupil: int, number: int = 0) -> list[tuple[int, str]]:
        """Each entry's number and its JSON."""
        wanted = "SELECT number, data FROM entries WHERE pupil = ? AND number > ? ORDER BY number"
        return self._db.execute(wanted, (pupil, number)).fetchall()


def _code_of(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # The rest of it is detail.


def _why_unread(error: Exception) -> Text:
    """It is called damaged only if it surely is, as the fault may be ours or this computer's."""
    code = _code_of(error) or _code_of(error.__cause__)  # Opening a class also writes to it.
    if code == sqlite3.SQLITE_BUSY:
        return _("this class is already running.")
    is_foreseen = isinstance(error, InputError | sqlite3.Error | json.JSONDecodeError)
    logging.getLogger(__name__).warning("A class's file could not be read: %r", error, exc_info=not is_foreseen)
    if code in _OBSTACLES:
        return _("{cause}. Put that right, and try again.", cause=_OBSTACLES[code])
    if isinstance(error, InputError):
        cause = error.reason
    elif code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or isinstance(error, json.JSONDecodeError):
        cause = _DAMAGED
    elif isinstance(error, sqlite3.Error):
        cause = _("{cause}.", cause=str(error))
    else:
        cause = _("something in it could not be read. The fault may be ours.")
    return sentences(cause, _WHAT_NEXT)


def can_be_kept(data: object, depth: int = _DEEPEST) -> bool:
    """JSON that is nested nearly as deep as Python can read would be stored, and then break every screen."""
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else None
    return parts is None or (depth > 0 and all(can_be_kept(each, depth - 1) for each in parts))


def read_entry(text: str) -> Entry:
    return entry_from_data(json.loads(text))
