"""Each input runs in its own process, under caps that only a runaway would reach."""

import subprocess
import sys

import pytest

PRELUDE = """
import io, itertools, math, sys, zipfile
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (700_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60,) * 2)
import fraction_capture_widgets as fcw
from fraction_capture_widgets.classroom.report.collect import Collected

def collect(files, size):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(files):
            archive.writestr(f"{number}.json", bytes(size))
    collected = Collected()
    collected.add("class.zip", packed.getvalue())
    raise fcw.InputError(*collected.problems)
"""


def run(code):
    script = f"{PRELUDE}\ntry:\n    {code}\nexcept fcw.InputError as error:\n    print(error)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("code", "refusal"),
    [
        ("fcw.FractionGame(board=itertools.repeat(2))", "at most 1000"),
        ("fcw.FractionGame(dice=range(1, 10**18))", "at most 100"),
        ("fcw.FractionGame(seed=10**100000)", "seed"),
        ("fcw.Polygon((n, n * n) for n in itertools.count())", "at most 200"),
        ("fcw.Polygon.regular(10**12)", "3 to 100"),
        ("fcw.PolygonGame(deck={'angle': itertools.repeat('steal'), 'side': []})", "at most 100"),
        ("fcw.parse_fraction('9' * 10**8)", "at most 200 characters"),
        ("fcw.explain('1+' * 90 + '1')", "at most 30 numbers"),
        ("fcw.Polygon.regular(3).has('at least ' * 10**6)", "at most 200 characters"),
        ("open('big.json', 'wb').truncate(10**9); fcw.load('big.json')", "larger than 10 MB"),
        ("collect(21, 10**7)", "200 MB at most"),
        ("collect(5001, 1)", "5000 files"),
    ],
)
def test_past_a_limit_comes_a_clear_refusal(code, refusal):
    assert refusal in run(code)


@pytest.mark.parametrize(
    "code",
    [
        (
            "g = fcw.FractionGame(board=[2 + n % 23 for n in range(1000)], seed=1); "
            "[fcw.Computer('expert').play(g) for _ in range(4)]"
        ),
        (
            "g = fcw.PolygonGame(polygons={chr(0x4E00 + n): fcw.Polygon.regular(41 + n) for n in range(60)}); "
            "fcw.Computer('expert').play(g)"
        ),
        (
            "g = fcw.FractionGame(); [(g.roll(1, 2), g.pass_turn()) for _ in range(40_000)]; "
            "g.save('big.json'); assert len(open('big.json').read()) > 5e6"
        ),
    ],
)
@pytest.mark.hosts
def test_at_the_limits_a_game_plays_saves_and_reopens(code):
    assert run(f"{code}; g.save('game.json'); print(fcw.load('game.json').history == g.history)").strip() == "True"
