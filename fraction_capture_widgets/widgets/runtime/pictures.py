"""A scene as part of a screen, and the gestures that come back from its targets."""

from collections.abc import Callable
from functools import lru_cache, partial

from ...drawing.painters.svg import Element
from ...drawing.scene import XY, Gesture, Scene, Sweep, Target
from ...language.locale import Locale
from . import ui

Touch = Callable[[Gesture], object]


def picture(
    scene: Scene, touch: Touch | None = None, *, key: str = "at", classes: str = "", on_canvas: bool = False
) -> ui.Node:
    art = ui.div("art", data_canvas="" if on_canvas else None)
    art.scene = scene
    size = None if on_canvas else f"max-width:{scene.width / 16:g}em"
    if not (touch and scene.targets):
        return ui.div(f"picture {classes}", art, style=size)
    group = ui.div(
        f"picture {classes}",
        art,
        style=size,
        role="toolbar",
        aria_label=scene.words,
        data_rove="",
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

    attrs = ui.div(
        f"target {target.effect}",
        data_id=f"{key}:{target.key}",
        style=f"left:{x * across:.2f}%;top:{y * down:.2f}%;width:{width * across:.2f}%;height:{height * down:.2f}%",
        aria_label=locale.say(target.name) or None,
        aria_pressed=None if target.pressed is None else str(target.pressed).lower(),
        data_sweeps=",".join(map(shares, target.sweeps)) or None,
        data_grip=target.grip,
        data_drops=target.drops or None,
    ).attrs
    # One without a name is a shortcut for a pointer, beside real buttons that do the same.
    return "button" if target.name else "div", attrs, ()


def _touched(scene: Scene, target: Target, touch: Touch, sent: object) -> None:
    """Drops whatever this target could not have sent."""
    if not isinstance(sent, dict):
        return
    count, grip, pressed = sent.get("count"), sent.get("grip"), sent.get("pressed")
    most = target.sweeps[scene.sweeping].most if target.sweeps and scene.sweeping is not None else -1
    if count is not None and not (type(count) is int and 0 <= count <= most):
        return
    if (grip is not None and not (isinstance(grip, str) and target.drops)) or not isinstance(pressed, bool | None):
        return
    at: XY | None = None
    match sent.get("at"):
        case [int() | float() as across, int() | float() as down] if 0 <= across <= 1 and 0 <= down <= 1:
            at = across * scene.width, down * scene.height
    touch(Gesture(target.key, at, count, grip, pressed))
