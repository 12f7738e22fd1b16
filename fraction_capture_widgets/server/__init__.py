"""The live class's server: a Jupyter Server extension, for a teacher's own computer or as a service of a hub."""


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": f"{__name__}.extension"}]
