"""Adds the class's routes to a Jupyter Server, and hides every route of Jupyter's own."""

import re
from typing import Any

from jupyter_server.serverapp import ServerApp

from ..widgets.runtime.layer import FRONTEND
from .handlers import AssetHandler, FileHandler, NothingHandler, StyleHandler, TeacherHandler, WorkHandler
from .sockets import PanelSocket, TeacherSocket


def _load_jupyter_server_extension(app: ServerApp) -> None:
    routes: list[tuple[Any, ...]] = [
        ("work", WorkHandler),
        ("panel", PanelSocket),
        ("(teacher|projector)", TeacherHandler),
        ("(teacher|projector)/socket", TeacherSocket),
        ("files/([^/]+)", FileHandler),
        ("assets/style.css", StyleHandler),
        (r"assets/(.+\.(?:js|css))", AssetHandler, {"path": str(FRONTEND)}),
        *app.web_app.settings["fraction_capture_routes"],
    ]
    placed = [(re.escape(app.base_url) + pattern, *rest) for pattern, *rest in routes]
    app.web_app.add_handlers(".*", [*placed, (".*", NothingHandler)])
