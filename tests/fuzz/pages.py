"""One of each message that a page sends."""

import json

SIGN_IN = {"token": "a-b", "pupils": ["Cy"], "nameless": False, "recent": [["Ada", "Ben"]]}
GESTURE = {
    "view": "another",
    "n": 1,
    "value": {"answer": "1/2", "count": 2, "pressed": True, "at": [0.5, 0.5], "turn": 0},
}
MESSAGES = [
    *[GESTURE] * 6,
    GESTURE | {"upload": {"name": "a.json", "size": 2, "sent": True}},
    {"room": [800, 600]},
    {"theme": "dark"},
    {"language": "es"},
    {"texts": ["## Explore"], "ask": "1"},
    {"canvas": "missing"},
    {"beat": True},
    {"who": json.dumps(SIGN_IN)},
    {"page": "missed"},
]


def send(page, message, chance):
    """A gesture is aimed at one of the page's parts, or it would be dropped unread."""
    if isinstance(message, dict) and "value" in message and page.keys:
        message = message | {"id": chance.choice(page.keys), "epoch": page.page["epoch"], "view": str(chance.random())}
    page.receive(message)
