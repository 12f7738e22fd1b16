"""Brings each .po file up to date with the English, and compiles it. Given a new language's code, it begins it."""

import sys

from tests.support.catalogues import CATALOGUES, WORDINGS, begin, compiled, entries, forms, read, updated, wordings

for code in sys.argv[1:]:
    if not (CATALOGUES / code).exists():
        begin(code)
WORDINGS.write_bytes(wordings())
for path in sorted(CATALOGUES.glob("*/*.po")):
    path.write_bytes(updated(path))
    path.with_suffix(".mo").write_bytes(compiled(path))
    messages = entries(read(path)).values()
    missing, stale = sum(not all(forms(each.string)) for each in messages), sum(each.fuzzy for each in messages)
    print(f"{path.parent.name}/{path.name}: {len(messages)} messages, {missing} missing, {stale} stale")
