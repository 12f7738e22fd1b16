"""Turns a lesson into a page with Voilà, using one template for the whole class as each takes a second to compile."""

import copy
from collections.abc import AsyncIterator
from importlib.resources import files
from typing import Any

import nbformat
from jupyter_server.serverapp import ServerApp
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.exporter import VoilaExporter
from voila.paths import collect_template_paths
from voila.utils import get_page_config

from ...publish.notebooks import Notebook
from ...widgets.runtime.stage import WIDGET_VIEW

_SECONDS_FOR_A_CELL = 120
_NOT_FOR_PUPILS = ["@jupyterlite/pyodide-kernel-extension", "@jupyter-notebook/lab-extension", "jupyterlab_pygments"]


class _NoFiles:
    """Voilà would put any file that a lesson's Markdown names into the page."""

    def file_exists(self, _path: str) -> bool:
        return False


class Renderer:
    def __init__(self, app: ServerApp) -> None:
        ours = str(files(__name__.partition(".")[0]) / "server" / "templates")
        self._exporter = VoilaExporter(
            template_paths=[ours, *collect_template_paths(["voila", "nbconvert"], "lab")],
            template_name="lab",
            template_file="lesson.html.j2",
            contents_manager=_NoFiles(),
            base_url=app.base_url,
            show_margins=False,
            exclude_input=True,
            exclude_input_prompt=True,
            exclude_output_prompt=True,
        )
        chosen = VoilaConfiguration(extension_denylist=_NOT_FOR_PUPILS)
        # With no address for the MathJax on the internet, Voilà uses the one that it carries.
        self._page_config = get_page_config(
            app.base_url, {"mathjax_url": None, "mathjax_config": None}, app.log, chosen
        )
        self._page_config["jupyterLabTheme"] = "light"

    async def run(self, kernel: Any, cells: list[Notebook]) -> list[Notebook]:
        """Returns the cells with what they showed, and without their code, which has the answers in it."""
        notebook = nbformat.v4.new_notebook(cells=copy.deepcopy(cells))
        executor = VoilaExecutor(
            notebook, km=kernel, timeout=_SECONDS_FOR_A_CELL, allow_errors=True, store_widget_state=False
        )
        executor.kc = await executor.async_start_new_kernel_client()
        try:
            for place, cell in enumerate(notebook.cells):
                await executor.async_execute_cell(cell, place)
        finally:
            executor.kc.stop_channels()
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.source, cell.outputs = "", list(filter(_is_for_pupils, cell.outputs))
        return list(notebook.cells)

    async def page(self, kernel_id: str, cells: list[Notebook], **values: object) -> str:
        async def kernel_start(_notebook: Notebook) -> str:
            return kernel_id

        async def cell_generator(_notebook: Notebook, _kernel_id: str) -> AsyncIterator[Notebook]:
            for cell in cells:
                yield cell

        resources = {"base_url": "/", "theme": "light", "template": "lab", "metadata": {"name": values["title"]}}
        context = {"frontend": "voila", "main_js": "voila.js", "progressive_rendering": False, **values}
        context |= {"kernel_start": kernel_start, "cell_generator": cell_generator}
        parts = self._exporter.generate_from_notebook_node(
            nbformat.v4.new_notebook(cells=cells),
            resources=resources,
            extra_context=context,
            page_config=self._page_config,
        )
        return "".join([part async for part, _resources in parts])


def _is_for_pupils(output: Any) -> bool:
    """A widget's plain text can hold a whole explanation, and its still picture is for a notebook with no kernel."""
    data = output.get("data", {})
    if WIDGET_VIEW in data:
        data.pop("text/plain", None)
    return (
        output.output_type != "error"
        and output.get("name") != "stderr"
        and "fcw-still" not in data.get("text/html", "")
    )
