"""The operator's console, for the gateway's second port."""

from importlib.resources import files

from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from hearts_gateway.catalogues import catalogue_routes
from hearts_gateway.site import PageFiles, served


def console() -> ASGIApp:
    """It imports the web page's modules by their place on disk, and a browser drops each ".." above "/"."""
    return served(
        [
            *catalogue_routes("hearts_console", "hearts_web"),
            Mount("/hearts_web/page", PageFiles()),
            Mount("/", StaticFiles(directory=str(files("hearts_console") / "page"), html=True)),
        ]
    )
