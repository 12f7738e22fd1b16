"""run.py's install, with a stand-in for pip that fails in pip's words, and one for Windows's limit on paths."""

import subprocess
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

import pytest

import run

FAILED = "ERROR: Could not install packages due to an OSError: "
RETRYING = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError(': [Errno 13] denied')'\n"
NOT_FOUND = "ERROR: Could not find a version that satisfies the requirement hatchling>=1.27 (from versions: none)"
NO_FILE = f"{FAILED}[Errno 2] No such file or directory: 'a.js'"


@pytest.fixture
def set_up(monkeypatch, tmp_path):
    def failing(pip_says, *, path_length=97):
        def touch(path):
            if path_length + 1 + len(path.name) > 259:
                raise FileNotFoundError
            path.write_text("")

        monkeypatch.setattr(Path, "touch", touch)
        Path("pip.py").write_text(f"raise SystemExit({pip_says!r})")
        with pytest.raises(SystemExit) as stop:
            run.install({"lab"})
        assert not list(tmp_path.glob("xx*")) and not list(tmp_path.rglob("installed.txt"))
        return str(stop.value)

    Path("pyproject.toml").write_text("")
    for name, value in {"ROOT": tmp_path, "ENVIRONMENT": tmp_path / ".venv", "PYTHON": sys.executable}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(run.venv, "create", lambda folder, **_options: folder.mkdir())
    return failing


@pytest.mark.parametrize(
    ("pip_says", "cause"),
    [
        (f"{FAILED}[WinError 206] El nombre del archivo es demasiado largo", "too long"),
        (f"{NO_FILE}\nHINT: this system does not have Windows Long Path support enabled.", "too long"),
        (f"{RETRYING}{FAILED}[Errno 28] No space left on device", "disk is full"),
        (f"{FAILED}[WinError 5] Acceso denegado", "could not be written"),
        (f"{FAILED}[Errno 13] Permission denied: 'a.js'", "could not be written"),
        (f"{FAILED}[WinError 32] The process cannot access the file", "in use"),
        (f"{RETRYING}{NOT_FOUND}", "internet"),
        ("pip._vendor.urllib3.exceptions.ReadTimeoutError: Read timed out.", "internet"),
        (f"WARNING: Retrying after 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'\n{NOT_FOUND}", "web filter"),
        (f"{RETRYING}ERROR: Failed building wheel for psutil", "lines above"),
        (NOT_FOUND, "lines above"),
        (NO_FILE, "lines above"),
    ],
)
def test_a_failed_install_names_its_cause(set_up, capsys, pip_says, cause):
    told = set_up(pip_says)
    assert cause in told and ("internet" in told) == (cause == "internet")
    shown = capsys.readouterr()
    assert pip_says in shown.err and "too long" not in shown.out


def test_a_path_that_is_too_long_is_told_before_the_install_and_after_it(set_up, capsys):
    assert "Move the folder" in set_up(NO_FILE, path_length=98)
    assert "Move the folder" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (PermissionError(13, "Permission denied"), "could not be written"),
        (subprocess.CalledProcessError(1, "ensurepip", b"OSError: [Errno 28] No space left"), "disk is full"),
        (subprocess.CalledProcessError(1, "ensurepip", b"No module named ensurepip"), "python3-venv"),
    ],
)
def test_an_environment_that_cannot_be_made_names_its_cause(set_up, monkeypatch, error, cause):
    def create(*_arguments, **_options):
        raise error

    monkeypatch.setattr(run.venv, "create", create)
    told = set_up("")
    assert cause in told and ("python3-venv" in told) == (cause == "python3-venv")


@pytest.mark.hosts
def test_no_installed_file_has_a_longer_path_than_run_py_allows_for():
    found = distributions(path=[sysconfig.get_path("purelib")])
    paths = [f".venv/Lib/site-packages/{file}" for each in found for file in each.files if file.parts[0] != ".."]
    assert len(max(paths, key=len)) <= run.LONGEST_PATH
