from itertools import count
from types import SimpleNamespace

import pytest

from ..live.conftest import room  # noqa: F401


@pytest.fixture(autouse=True)
def the_same_ids_and_rolls_on_every_run(monkeypatch):
    numbers = count(1)
    ids = SimpleNamespace(urandom=lambda size: (next(numbers) * 0x9E3779B97F4A7C15 % 256**size).to_bytes(size))
    monkeypatch.setattr("fraction_capture_widgets.games.chance.os", ids)
    monkeypatch.setattr(
        "fraction_capture_widgets.classroom.live.tables.secrets", SimpleNamespace(token_hex=lambda: "1")
    )
