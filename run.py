"""Sets up its own environment, then opens the lessons or runs the checks. It needs only Python 3.11 or newer.

python run.py              open the lessons in JupyterLab. Add --language es for Spanish,
                           or any option of `lab`, such as --no-browser or --port 9000
python run.py test         run the tests, with those that need a browser
python run.py quick        run the tests that need no browser and no kernel
python run.py hosts        run the slow tests: other hosts, every screen, and clean installs
python run.py lint         run ruff, mypy, import-linter, Biome and tsc
python run.py tool NAME    run tools/NAME.py: benchmark, strength, soak, mutate, crowd, pictures,
                           class_pictures, catalogues, manual or lesson_outputs
python run.py COMMAND      anything else goes to fraction-capture: try --help
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
EVERYTHING = {"lab", "class", "hub", "notebook", "play", "site", "test", "dev"}
SELECTIONS = {"test": "not hosts", "quick": "not hosts and not browser and not notebook", "hosts": "hosts"}
BROWSERS = [
    "chromium-headless-shell",  # It needs a quarter less of the processor than the whole browser.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
LONGEST_PATH = 161
"""Of the files that the install writes on Windows, counted from this folder. It is one of JupyterLab's."""
TOO_DEEP = (
    "This folder's path is too long for Windows. Move the folder to a short one, such as C:\\capture, and try again. "
    "Or ask an administrator to turn on long paths."
)
# By numbers and class names, as the system's own words are in its user's language.
CAUSES = {
    "CERTIFICATE_VERIFY_FAILED": "The download's certificate was not trusted. A school's web filter can cause that. "
    "Try another network, or ask whoever runs this one.",
    r"(Connection|Connect|Proxy|SSL|Protocol|Timeout)Error|IncompleteRead|[Cc]onnection (fail|timed)": "They could not "
    "be downloaded. Check the internet connection, and that this network allows Python's packages. Then try again.",
    r"Errno (28|69|122)\]|WinError (39|112)\]": "The disk is full. Free about 1 GB, and try again.",
    r"Long Path|WinError 206\]": TOO_DEEP,
    r"WinError 32\]": "A file is in use. Close the lessons if they are running, and try again.",
    r"Errno (1|13|30)\]|WinError 5\]": "A file could not be written. Close the lessons if they are running, "
    "or move this folder to one of your own. Then try again.",
}


def find_chromium() -> str | None:
    """None leaves the choice to Playwright."""
    chosen = os.environ.get("FCW_CHROMIUM")
    if chosen and not shutil.which(chosen):
        sys.exit(f"FCW_CHROMIUM is set to {chosen}, but there is no such program.")
    return next(filter(None, map(shutil.which, [chosen] if chosen else BROWSERS)), None)


def run(*command: str, folder: Path | None = ROOT) -> int:
    path = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    return subprocess.call(command, cwd=folder, env=os.environ | {"PATH": path})


def install(extras: set[str]) -> None:
    stamp = ENVIRONMENT / "installed.txt"
    version = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    installed = set(stamp.read_text().split()) if stamp.exists() else set()
    if version in installed and extras <= installed:
        return
    print("Setting up. The first time takes a few minutes.", flush=True)
    if is_too_deep():
        print(f"This may fail. {TOO_DEEP}", flush=True)
    if version not in installed:
        try:
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
        except OSError as error:
            sys.exit(f"Could not make {ENVIRONMENT}: {error}\n{cause_in(str(error))}".strip())
        except subprocess.CalledProcessError as error:
            said = (error.output or b"").decode(errors="replace")
            cause = cause_in(said) or "On Debian or Ubuntu, install python3-venv."
            sys.exit(f"Could not make {ENVIRONMENT}: {said or error}\n{cause}")
        installed = set()
    command = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{','.join(sorted(extras))}]"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace") as pip:
        said = ""
        for line in pip.stderr or ():
            print(line, end="", file=sys.stderr, flush=True)
            said += line
    if pip.returncode:
        sys.exit(f"The packages could not be installed. {cause_in(said) or 'The lines above say why.'}")
    stamp.write_text(" ".join(installed | extras | {version}))


def is_too_deep() -> bool:
    """Windows stops at 259 characters unless long paths are on, and then says that there is no such file."""
    trial = ROOT / ("x" * LONGEST_PATH)
    try:
        trial.touch()
        trial.unlink()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def cause_in(said: str) -> str:
    """With its cure. A connection that was tried again counts only if pip then found nothing at all."""
    if "(from versions: none)" not in said:
        said = re.sub(r"WARNING:.*", "", said)
    if re.search(r"Errno 2\]|WinError 3\]", said) and is_too_deep():
        return TOO_DEEP
    return next((cause for sign, cause in CAUSES.items() if re.search(sign, said)), "")


def get_chromium() -> None:
    if not find_chromium() and run(PYTHON, "-m", "playwright", "install", "chromium"):
        sys.exit(
            "The browser tests need Chromium, and it could not be found or downloaded.\n"
            "Install Chromium or Chrome, or set FCW_CHROMIUM to its path. `python run.py quick` needs no browser."
        )


def check_javascript() -> int:
    npm = shutil.which("npm")
    if not npm:
        sys.exit("Checking the JavaScript needs npm. Install Node.js, which includes it.")
    # No lock file, as it would name whichever registry was used. package.json pins both tools.
    return run(npm, "install", "--no-package-lock", "--no-audit", "--no-fund", "--silent") or run(npm, "run", "lint")


def main(task: str = "lab", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything has checked
        sys.exit("This needs Python 3.11 or newer.")
    if task in ("-h", "--help"):
        print(__doc__)
    if task not in (*SELECTIONS, "lint", "tool"):
        install({task if task in ("play", "site") else "lab"})
        return run(PYTHON, "-m", "fraction_capture_widgets.cli", task, *arguments, folder=None)
    install(EVERYTHING)
    if task == "lint":
        checks = [("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",)]
        return max(*(run(str(PROGRAMS / program), *options) for program, *options in checks), check_javascript())
    if task == "tool":
        return run(PYTHON, "-m", f"tools.{arguments[0]}", *arguments[1:]) if arguments else sys.exit(__doc__)
    if task != "quick":
        get_chromium()
    return run(PYTHON, "-m", "pytest", "-n", "2", "--dist", "loadgroup", "-m", SELECTIONS[task], *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
