"""Clean environments outside the checkout."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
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
    import rattler

    async def install():
        found = await rattler.solve(["conda-forge"], [package], virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(found, folder, show_progress=False)

    with ThreadPoolExecutor() as thread:  # Playwright has an event loop running in this one.
        thread.submit(asyncio.run, install()).result()
    return folder / "bin" / program
