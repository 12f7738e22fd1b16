"""Runs live classes as a service of a JupyterHub. docs/hub.md explains it.

Change the four values below. Then add this line to your hub's own configuration, which says how people log in and where
their servers run:

    load_subconfig("/path/to/this/file")
"""

import sys
from urllib.parse import urlencode

HUB = "https://hub.example.org"
"""Where browsers, and the machines that run pupils' servers, reach the hub."""
LESSONS = "https://example.org/your-school/your-copy.git"
"""Your copy of this project. nbgitpuller brings each person its lessons, and keeps their changes."""
FOLDER = "/srv/fraction-capture"
"""Where the classes are kept. Pupils' servers must not be able to read it."""
PORT = 8765

c = get_config()  # noqa: F821 - JupyterHub provides it
access = "access:services!service=fraction-capture"

c.JupyterHub.services.append(
    {
        "name": "fraction-capture",
        "url": f"http://127.0.0.1:{PORT}",
        "command": [sys.executable, "-m", "fraction_capture_widgets.cli", "class", FOLDER],
        "oauth_no_confirm": True,
    }
)
# Anyone may knock. The service lets in a pupil of the group class-NAME, and a teacher of teachers-NAME.
c.JupyterHub.load_roles.extend(
    [
        {"name": "user", "scopes": ["self", access]},
        {"name": "server", "scopes": ["users:activity!user", "access:servers!server", access]},
    ]
)
c.Spawner.environment.update({"FRACTION_CAPTURE_CLASS": f"{HUB}/services/fraction-capture"})
first_page = {
    "repo": LESSONS,
    "branch": "main",
    "targetPath": "capture",
    "urlPath": "lab/tree/capture/lessons/00-start-here.ipynb",
}
c.Spawner.default_url = f"/git-pull?{urlencode(first_page)}"
