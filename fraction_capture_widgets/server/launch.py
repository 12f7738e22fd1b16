"""Starts a class's server, which is a Jupyter Server with nothing in it but the class."""

import gc
import logging
import os
import secrets
import webbrowser
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

import nbformat
from jupyter_server.serverapp import ServerApp
from traitlets.config import Config

from ..classroom.report.roster.class_list import ClassList
from ..core import limits
from ..core.catalogues import ENGLISH
from ..core.errors import InputError
from ..core.messages import _
from ..games.storage.files import cause_of
from ..language.locale import locale_of
from ..widgets.runtime.presenter import logger
from .ports import LOOPBACK, check_port
from .service import Service

USUAL_PORT, _OTHER_PORTS = 8765, 20
Say = Callable[[str], object]


class _Server(ServerApp):  # type: ignore[misc]
    default_services = ()

    def load_config_file(self, suppress_errors: bool = True) -> None:
        """What someone has set for their own Jupyter, such as listening everywhere, must not reach a class."""


def run_class(
    folder: Path,
    own: Path | None,
    roster: ClassList | None,
    port: int | None,
    ip: str | None,
    *,
    opens_browser: bool,
    say: Say,
    language: str = ENGLISH,
) -> None:
    from .own_computer.guard import OwnKernelOnly, PupilIdentity
    from .own_computer.network import own_addresses
    from .own_computer.routes import own_routes
    from .own_computer.service import OwnComputer

    check_port(port or 0, LOOPBACK)
    service = OwnComputer(folder, own, language)
    live = service.live
    live.roll.add_all(pupil.name for pupil in (roster.pupils if roster else ()))
    network = next(iter(own_addresses()), LOOPBACK) if ip == "0.0.0.0" else ip
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for stem in service.notebooks:  # The map links to those that it finds.
            Path(scratch, f"{stem}.ipynb").write_text(nbformat.writes(service.notebooks[stem]), "utf-8")
        options = {"identity_provider_class": PupilIdentity, "authorizer_class": OwnKernelOnly, "root_dir": scratch}
        options["cookie_secret"] = secrets.token_bytes()
        app = _server(service, own_routes(), LOOPBACK, port, **options)
        service.begin(app)
        failure: list[InputError] = []

        def announce() -> None:
            try:
                if network and network not in (LOOPBACK, "localhost"):
                    service.door.open(network)
            except InputError as error:
                failure.append(error)
                app.stop()
                return
            teacher = f"http://{LOOPBACK}:{app.port}/teacher?key={live.secret}"
            kept = _("The class is kept in {folder}. To stop it, press Ctrl+C.", folder=service.folder)
            say(locale_of(language).say(kept))
            # Programs look for these two lines, so they are the same in every language.
            say(f"Pupils: http://{service.door.address}/?word={live.word}")
            say(f"Teacher: {teacher}")
            service.kernels.expect(max(service.kernels.expected, len(live.roll) if roster else 0))
            if opens_browser:  # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=[teacher], daemon=True).start()

        _serve(app, service, announce)
    if failure:
        raise failure[0]


def run_hub_service(folder: Path, own: Path | None, say: Say, language: str = ENGLISH) -> None:
    from .hub import HubService, hub_routes

    where, service = urlsplit(os.environ["JUPYTERHUB_SERVICE_URL"]), HubService(folder, own, language)
    service.folder.mkdir(parents=True, exist_ok=True)
    prefix = os.environ["JUPYTERHUB_SERVICE_PREFIX"]
    options = {"base_url": prefix, "trust_xheaders": True, "cookie_secret_file": str(service.folder / ".cookie-secret")}
    app = _server(service, hub_routes(), where.hostname or "", where.port, **options)
    _serve(app, service, lambda: say(f"Pupils: their own JupyterLab on the hub\nTeacher: {prefix}teacher"))


def _server(service: Service, routes: list[tuple[Any, ...]], ip: str, port: int | None, **options: Any) -> ServerApp:
    logging.basicConfig()
    logger.setLevel(logging.WARNING)
    settings = {
        "fraction_capture": service,
        "fraction_capture_routes": routes,
        "websocket_max_message_size": 2 * limits.REQUEST_BYTES,
        "compress_response": False,
    }
    config = Config(
        KernelSpecManager={"kernel_dirs": []},  # So that pupils' kernels are this very Python.
        # No route takes this token. Jupyter would print one of its own making.
        IdentityProvider={"token": secrets.token_hex()},
        KernelManager={"autorestart": False},
        MappingKernelManager={"buffer_offline_messages": False},
        ZMQChannelsWebsocketConnection={"limit_rate": False},
    )
    app: ServerApp = _Server.instance(
        config=config,
        jpserver_extensions={__name__.rpartition(".")[0]: True},
        reraise_server_extension_failures=True,
        tornado_settings=settings,
        ip=ip,
        port=port or USUAL_PORT,
        port_retries=0 if port else _OTHER_PORTS,
        max_body_size=2 * limits.REQUEST_BYTES,
        log_level=logging.ERROR,
        open_browser=False,
        no_browser_open_file=True,
        terminals_enabled=False,
        allow_root=True,
        allow_remote_access=True,
        answer_yes=True,
        **options,
    )
    try:
        app.initialize(argv=[], find_extensions=False)
    except (SystemExit, OSError) as error:
        service.close()
        check_port(port or USUAL_PORT, ip)  # Jupyter does not say why it cannot listen.
        if isinstance(error, OSError):
            raise InputError(_("The class cannot start: {cause}.", cause=cause_of(error))) from error
        raise
    return app


def _serve(app: ServerApp, service: Service, when_listening: Callable[[], object]) -> None:
    # A full search for garbage would hold up every class, and would happen often.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    app.io_loop.add_callback(when_listening)
    try:
        app.start()
    finally:
        service.close()
