"""Brings each .po file up to date with the messages in the source, and compiles it. Run it after changing either."""

from tests.support.catalogues import CATALOGUES, compiled, updated

for path in sorted(CATALOGUES.glob("*.po")):
    path.write_bytes(updated(path))
    path.with_suffix(".mo").write_bytes(compiled(path))
    print(f"Wrote {path.name} and {path.stem}.mo")
