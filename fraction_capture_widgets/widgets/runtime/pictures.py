"""A scene as part of a screen, and the gestures that come back from its targets."""

import json
from collections.abc import Callable
from functools import lru_cache, partial

from ...drawing.dragging import Drag, Drop, Elastic
from ...drawing.painters.svg import Element
from ...drawing.scene import XY, Gesture, Scene, Sweep, Target
from ...language.locale import Locale
from . import ui

Touch = Callable[[Gesture], object]


def picture(
    scene: Scene, touch: Touch | None = None, *, key: str = "at", classes: str = "", on_canvas: bool = False
) -> ui.Node:
    # With a key, no other element is reused as one. The browser measures each as it is made, to keep labels readable.
    art = ui.div("art", data_key="art", data_canvas="" if on_canvas else None)
    art.scene = scene
    size = None if on_canvas else f"--wide:{scene.width / 16:g}em"
    if not (touch and scene.targets):
        return ui.div(f"picture {classes}", art, style=size)
    has_buttons = any(target.name for target in scene.targets)
    group = ui.div(
        f"picture {classes}",
        art,
        style=size,
        role="toolbar" if has_buttons else None,
        aria_label=scene.words if has_buttons else None,
        data_rove="" if has_buttons else None,
        data_sweeping=scene.sweeping,
    )
    group.children += (
        ui.Ready(
            partial(_element, target, key, scene.width, scene.height),
            f"{key}:{target.key}",
            partial(_touched, scene, target, touch),
        )
        for target in scene.targets
    )
    return group


@lru_cache(maxsize=512)
def _element(target: Target, key: str, scene_width: float, scene_height: float, locale: Locale) -> Element:
    x, y, width, height = target.area
    across, down = 100 / scene_width, 100 / scene_height

    def shares(sweep: Sweep) -> str:
        parts = (sweep.origin - x) / width, sweep.step / width, (sweep.top - y) / height, sweep.height / height
        return " ".join([*(f"{part:.4g}" for part in parts), str(sweep.most), str(int(sweep.on_tap))])

    style = f"left:{x * across:.2f}%;top:{y * down:.2f}%;width:{width * across:.2f}%;height:{height * down:.2f}%"
    if target.outline:
        corners = (f"{100 * (a - x) / width:.0f}% {100 * (b - y) / height:.0f}%" for a, b in target.outline)
        style += f";clip-path:polygon({','.join(corners)})"
    attrs = ui.div(
        f"target {target.effect}",
        data_id=f"{key}:{target.key}",
        style=style,
        aria_label=locale.say(target.name) or None,
        aria_pressed=None if target.pressed is None else str(target.pressed).lower(),
        data_sweeps=",".join(map(shares, target.sweeps)) or None,
        **(_drag_attributes(target.drag, locale) if target.drag else {}),
    ).attrs
    # One without a name is a shortcut for a pointer, beside real buttons that do the same.
    return "button" if target.name else "div", attrs, ()


def _drag_attributes(drag: Drag, locale: Locale) -> dict[str, str]:
    """What `frontend/drag.js` reads. The stops stand apart, as they are long and seldom change."""
    sayings = [locale.say(stop.says) for stop in drag.stops]
    different = list(dict.fromkeys(sayings))
    parts = {
        "data_drag": {
            "grip": drag.grip,
            "carries": drag.carries,
            "hides": drag.hides,
            "elastics": list(map(_elastic, drag.elastics)),
            "reach": drag.reach,
            "isLevel": drag.is_level,
            "turns": drag.turns,
            "sayings": different,
            "said": list(map(different.index, sayings)),
        },
        "data_stops": [[round(number, 2) for number in (*stop.at, stop.turn)] for stop in drag.stops],
    }
    return {name: json.dumps(part, separators=(",", ":"), ensure_ascii=False) for name, part in parts.items()}


def _elastic(elastic: Elastic) -> tuple[str, str]:
    """A path with X and Y for the grip, and its classes."""
    first, *rest = (
        f"{'X' if x is None else round(x, 1)} {'Y' if y is None else round(y, 1)}" for x, y in elastic.points
    )
    path = f"M{first}{'C' if elastic.curved else 'L'}{' '.join(rest)}{'Z' if elastic.fill else ''}"
    return path, f"s-{elastic.stroke}" + (f" f-{elastic.fill}" if elastic.fill else "")


def _touched(scene: Scene, target: Target, touch: Touch, sent: object) -> None:
    """Drops whatever this target could not have sent."""
    if not isinstance(sent, dict):
        return
    count, pressed = sent.get("count"), sent.get("pressed")
    most = target.sweeps[scene.sweeping].most if target.sweeps and scene.sweeping is not None else -1
    if count is not None and not (type(count) is int and 0 <= count <= most):
        return
    if not isinstance(pressed, bool | None):
        return
    at, drop = _point(scene, sent.get("at")), None
    if "turn" in sent:
        turn = sent["turn"]
        if not (target.drag and at and isinstance(turn, int | float) and abs(turn) <= 360):
            return
        drop = Drop(at, target.drag.stop_at(at), turn)
    touch(Gesture(target.key, at, count, pressed, drop))


def _point(scene: Scene, shares: object) -> XY | None:
    match shares:
        case [int() | float() as across, int() | float() as down] if 0 <= across <= 1 and 0 <= down <= 1:
            return across * scene.width, down * scene.height
    return None


def decoration(scene: Scene) -> ui.Node:
    """A picture that a screen reader passes over, as the words beside it say it all."""
    node = picture(scene)
    node.attrs["aria-hidden"] = "true"
    return node
