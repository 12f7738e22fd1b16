"""The pupils' pages, and as much of Voilà and Jupyter as those need."""

from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from voila.paths import collect_static_paths
from voila.static_file_handler import MultiStaticFileHandler
from voila.utils import get_data_dir, get_voila_labextensions_path

from .guard import WidgetsOnlySocket
from .pages import JoinHandler, KeepKernelHandler, LessonHandler

_KERNEL = r"(?P<kernel_id>[0-9a-f-]{36})"


def own_routes() -> list[tuple[Any, ...]]:
    static = {"paths": collect_static_paths(["voila", "nbconvert"], "lab")}
    return [
        ("", JoinHandler),
        (r"lessons/([^/]+)\.ipynb", LessonHandler),
        (rf"api/kernels/{_KERNEL}", KernelHandler),
        (rf"api/kernels/{_KERNEL}/channels", WidgetsOnlySocket),
        (r"voila/api/shutdown/.*", KeepKernelHandler),
        (r"voila/(?:static|templates/lab/static)/(.*)", MultiStaticFileHandler, static),
        (r"voila/labextensions/(.*)", MultiStaticFileHandler, {"paths": get_voila_labextensions_path([])}),
        (r"voila/api/themes/(.*)", MultiStaticFileHandler, {"paths": [f"{get_data_dir()}/themes"]}),
    ]
