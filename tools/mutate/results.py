"""What has been tried so far, and the survivors that are known to change nothing."""

import hashlib
import json
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable
from os import getpid
from pathlib import Path
from typing import Any, NamedTuple

from . import mutants
from .mutants import Mutant, mutants_of

CORE = Path("fraction_capture_widgets/core")
HERE = Path(__file__).parent
MAKER = Path(mutants.__file__).read_bytes()


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


class Trial(NamedTuple):
    module: str
    mutant: str
    source: str
    """A digest of the module, so that an edited one is tried again."""
    effort: str
    """A digest of the tests and the time allowed."""
    killer: str | None
    seconds: float


class Results:
    def __init__(self, folder: Path) -> None:
        self.cache, self.log = folder / "cache", folder / "trials.jsonl"
        self.cache.mkdir(parents=True, exist_ok=True)
        self.log.touch()
        self.trials: dict[tuple[str, str], list[Trial]] = defaultdict(list)
        for line in self.log.read_text("utf-8").splitlines():
            trial = Trial(*json.loads(line))
            self.trials[trial.module, trial.mutant].append(trial)
        self.harmless: dict[str, dict[str, str]] = defaultdict(dict)
        for path in HERE.glob("harmless/*.toml"):
            for module, reasons in tomllib.loads(path.read_text("utf-8")).items():
                self.harmless[module] |= reasons

    def add(self, trial: Trial) -> None:
        self.trials[trial.module, trial.mutant].append(trial)
        with self.log.open("a", encoding="utf-8") as file:
            file.write(json.dumps(trial) + "\n")

    def cached(self, key: str, make: Callable[[], Any]) -> Any:
        if not (path := self.cache / key).exists():
            draft = path.with_suffix(f".{getpid()}")
            draft.write_text(json.dumps(make()))
            draft.replace(path)
        return json.loads(path.read_text())

    def mutants(self, source: str) -> list[Mutant]:
        return [Mutant(*row) for row in self.cached(digest(source, MAKER), lambda: list(mutants_of(source)))]

    def current(self, module: str, source: str, mutant: Mutant) -> list[Trial]:
        version = digest(source)
        return [trial for trial in self.trials[module, mutant.name] if trial.source == version]

    def state(self, module: str, source: str, mutant: Mutant) -> str:
        trials = self.current(module, source, mutant)
        if any(trial.killer for trial in trials):
            return "killed"
        if self.harmless[module].get(mutant.name):
            return "harmless"
        return "survived" if trials else "untried"

    def report(self, sources: dict[str, str]) -> bool:
        """Prints the survivors. True if nothing is left to do."""
        total = Counter[str]()
        for module, source in sources.items():
            states = {mutant: self.state(module, source, mutant) for mutant in self.mutants(source)}
            excused = {mutant.name for mutant, state in states.items() if state == "harmless"}
            stale = sorted(self.harmless[module].keys() - excused)
            total += (counts := Counter([*states.values(), *["stale"] * len(stale)]))
            if counts["survived"] or stale:
                print(f"\n{CORE / module}: {_counted(counts)}")
            for mutant in sorted(states, key=lambda mutant: mutant.start):
                if states[mutant] == "survived":
                    print(f"  {module}:{mutant.line}  {mutant.name}")
            for name in stale:
                print(f"  Listed as harmless, but killed, gone or without a reason: {name}")
        seconds = [trial.seconds for (module, _), each in self.trials.items() if module in sources for trial in each]
        print(f"\n{_counted(total)}. {len(seconds)} trials have taken {sum(seconds):.0f} s of processor time.")
        return total.keys() <= {"killed", "harmless"}


def _counted(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {state}" for state, count in sorted(counts.items()))
