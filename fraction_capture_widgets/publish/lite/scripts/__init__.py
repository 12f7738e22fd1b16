"""What runs in the browser, or in Pyodide under Node as the site is built. None of it is imported here."""

import hashlib
import json
from pathlib import Path

SCRIPTS = Path(__file__).parent


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def script_calling(name: str, function: str, settings: object) -> str:
    """An expression, which keeps the script's names to itself and is safe inside a page."""
    source = (SCRIPTS / name).read_text("utf-8").replace("\nexport ", "\n")
    given = json.dumps(settings, separators=(",", ":")).replace("<", "\\u003c")
    return f'(() => {{\n"use strict";\n{source}\nreturn {function}({given});\n}})()'
