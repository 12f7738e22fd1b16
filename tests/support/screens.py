"""Works a widget through the messages that a browser would send, with no browser."""

import base64
import json
from itertools import count
from pathlib import Path

import fraction_capture_widgets as fcw
from fraction_capture_widgets.core.geometry.pegs import on_pegs
from fraction_capture_widgets.exercises.forms import (
    BuildIt,
    ChooseIt,
    OrderIt,
    PlotIt,
    PointIt,
    Predict,
    Puzzle,
    ShadeIt,
    SortIt,
)
from fraction_capture_widgets.games.public.loading import as_game
from fraction_capture_widgets.widgets.lessons import page_state

_views = count()

LESSON_OUTPUTS = Path(__file__).parents[1] / "classroom" / "lesson-outputs.json"
"""The text that each cell of each lesson shows."""


def page_text(stage):
    return json.dumps(stage._presenter.layer.tree, ensure_ascii=False)


def gesture(value):
    """A state asked for or a count swept, as a browser would send it."""
    name = {bool: "pressed", int: "count"}.get(type(value))
    return {name: value} if name else value or {}


class Browser:
    """A profile's memory of who is working, kept as frontend/device.js keeps it."""

    def __init__(self):
        self.stored = {"token": f"device{next(_views)}-0"}

    def look_at(self, driver):
        facts = driver.page
        if self.stored["token"] == facts["replaces"]:
            self.stored = json.loads(facts["who"])
        elif self.stored["token"] != json.loads(facts["who"])["token"]:
            driver.presenter._receive(None, {"who": json.dumps(self.stored)}, [])
        else:
            had = self.stored.setdefault("worked", [])
            had += [each for each in json.loads(facts["who"])["worked"] if each not in had]


class Driver:
    def __init__(self, stage, browser=None):
        self.browser = browser
        self.stage, self.view, self.sent, self.downloads = stage, f"view{next(_views)}", 0, {}
        self.presenter = stage._presenter
        self.presenter.download = self.downloads.__setitem__
        self.receive({"theme": "light"})

    def receive(self, message):
        if self.browser:
            self.browser.look_at(self)
        self.presenter._receive(None, message, [])
        if self.browser:
            self.browser.look_at(self)

    def beat(self):
        """What a browser sends every second or two."""
        if page := getattr(self.stage._screen, "page", None):
            page._next_look = 0
        self.receive({"beat": True})
        return self

    @property
    def page(self):
        _tag, facts, children = json.loads(page_text(self.stage))
        return facts | {"children": children}

    def nodes(self):
        waiting = self.page["children"]
        while waiting:
            node = waiting.pop(0)
            yield node
            waiting = waiting if isinstance(node, str) else node[2] + waiting

    @property
    def text(self):
        return "".join(node for node in self.nodes() if isinstance(node, str))

    @property
    def keys(self):
        return list(self.presenter.page.handlers)

    @property
    def task(self):
        screen = self.stage._screen
        return (screen.inner or screen).seen.question

    @property
    def game(self):
        return as_game(self.stage._screen.inner.series.match)

    def message(self, key, **content):
        self.sent += 1
        return {"view": self.view, "n": self.sent, "epoch": self.page["epoch"], "id": key, **content}

    def press(self, key, value=None):
        assert key in self.keys, f"{key} is not among {self.keys}: {self.text}"
        is_target = "fcw-target" in self.attributes(key).get("class", "")
        self.receive(self.message(key, value=gesture(value) if is_target else value))

    def drag(self, key, to=None, turn=0):
        """Drops a target's grip at a point of its scene."""
        assert "data-drag" in self.attributes(key), f"{key} cannot be dragged"
        scene = self.presenter.page.handlers[key].args[0]
        x, y = to or json.loads(self.attributes(key)["data-drag"])["grip"]
        self.press(key, {"at": [x / scene.width, y / scene.height], "turn": turn})

    def tap(self, key, at):
        scene = self.presenter.page.handlers[key].args[0]
        self.press(key, {"at": [at[0] / scene.width, at[1] / scene.height]})

    def target(self, key):
        return self.presenter.page.handlers[key].args[1]

    def stops(self, key):
        return self.target(key).drag.stops

    def resize(self, width, height=520):
        self.receive({"room": [width, height]})
        return self

    def attributes(self, key):
        return next(node[1] for node in self.nodes() if isinstance(node, list) and node[1].get("data-id") == key)

    def presses(self, *keys):
        for key in keys:
            self.press(key)

    def fields(self, key):
        """What a browser would send for a form that nobody has touched."""
        form = next(node for node in self.nodes() if not isinstance(node, str) and node[1].get("data-id") == key)
        found, waiting = {}, list(form[2])
        while waiting:
            if not isinstance(node := waiting.pop(), str):
                waiting += node[2]
                if "name" in node[1] and node[1].get("checked") != "false":
                    found[node[1]["name"]] = node[1].get("value", "on")
        return found

    def submit(self, key, **typed):
        self.press(key, self.fields(key) | typed)

    def upload(self, key, files):
        most, parts = int(self.attributes(key)["data-most"]), []
        for name, content in files.items():
            parts.append({"name": name, "size": len(content), "sent": len(content) <= most})
            if len(content) <= most:
                parts.append({"data": base64.b64encode(content).decode()})
        for part in ("begin", *parts, "end"):
            self.receive(self.message(key, upload=part))


def answer_gestures(task, answer=None):
    """What to press, and with what value, to give this answer, or the key."""
    if answer is None:
        answer = task.key if task.is_marked else 0 if isinstance(task, Predict) else "Because it is."
    match task:
        case OrderIt():
            keys = [f"put:{item}" for item in answer]
        case PointIt():
            keys = [f"place:{answer}"]
        case PlotIt():
            keys = [f"place:{place}" for place in answer]
        case ChooseIt() | Predict():
            return [(f"option:{answer}", None)]
        case ShadeIt():
            keys = [f"piece:{answer}"]
        case SortIt():
            keys = [f"put:{item}:{place}" for item, place in enumerate(answer)]
        case Puzzle():
            keys = [key for index, sections in answer for key in (f"square:{index}", f"count:{sections}")]
        case BuildIt() if answer is None:
            return [("impossible", None)]
        case BuildIt():
            grid, pegs = on_pegs(task.key)
            keys = (["grid:1"] if grid == "triangular" else []) + [
                f"peg:{column},{row}" for column, row in [*pegs, pegs[0]]
            ]
        case _:
            return [("answer", {"answer": answer})]
    return [(key, None) for key in [*keys, "check"]]


class Pupil:
    """A lesson, open in a fresh kernel."""

    def __init__(self, *names, lesson=1, folder="my-work", browser=None):
        page_state._open_pages.clear()
        self.lesson, self.browser = fcw.Lesson(lesson, folder=folder), browser
        self.header = self.show(self.lesson._header())
        if names:
            self.sign_in(*names)

    def show(self, stage):
        return Driver(stage, self.browser)

    def sign_in(self, *names):
        for key in ("leave", "leave-anyway"):
            if key in self.header.keys:
                self.header.press(key)
        self.header.submit("who", **dict(zip(("first", "second"), names, strict=False)))
        while others := [key for key in self.header.keys if key.startswith("new-name:")]:
            self.header.press(*others)

    def practice(self, kind):
        return self.show(self.lesson.practice(kind))

    def board(self, **options):
        return self.show(self.lesson.fraction_capture(**options))

    def answer(self, kind):
        return answer_on(self.practice(kind))

    def finish(self):
        screen = self.show(self.lesson.exit_questions("name_fraction", "lowest_terms", "count_sides"))
        for _ in range(3):
            answer_on(screen).press("next")
        return screen

    def hand_in(self):
        self.header.press("hand-in")
        return self.header.downloads.popitem()[1]

    def events(self, what):
        return [event for event in json.loads(self.hand_in())["events"] if event["what"] == what]


def answer_on(screen):
    for gesture in answer_gestures(screen.task):
        screen.press(*gesture)
    return screen
