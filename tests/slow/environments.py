"""Clean environments outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, errors="replace", **options)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-2000:]
    return done.stdout


def uv(*arguments, **options):
    return run(sys.executable, "-m", "uv", *arguments, **options)


def environment(folder, *requirements, python=sys.executable):
    uv("venv", "--quiet", "--python", python, folder)
    own = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    uv("pip", "install", "--quiet", "--compile-bytecode", "--python", own, *requirements)
    return str(own)


def from_conda_forge(folder, package, program):
    assert shutil.which("micromamba"), f"This test needs micromamba, to get {program} from conda-forge."
    run(
        "micromamba",
        "create",
        "--yes",
        "--quiet",
        "--prefix",
        folder,
        "--override-channels",
        "-c",
        "conda-forge",
        package,
    )
    return folder / "bin" / program
