"""The web page, and the little that it needs to know of where it is served."""

import hashlib
import io
import mimetypes
import os
import re
from collections.abc import MutableMapping
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import segno
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from hearts_gateway.catalogues import catalogue_routes, json_file
from hearts_locales import Message
from hearts_locales.languages import CATALOGUES
from hearts_runtime.settings import StartupError

HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",  # file names carry no version, so the browser must ask whether they changed
}
LONGEST_CODE = 16
INVITE_SCREENS = ("join", "tournament", "league")
NO_BUNDLE = Message("The web page cannot be served without {file}: run `make bundle` in the checkout.")


class PageFiles(StaticFiles):
    """The web page's folder, without the source of its bundle."""

    def __init__(self) -> None:
        self.folder = Path(str(files("hearts_web") / "page"))
        if not (bundle := self.folder / "sdk.js").is_file():
            raise StartupError(NO_BUNDLE.filled(file=str(bundle)))
        super().__init__(directory=self.folder, html=True)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        return ("", None) if path.endswith(".ts") else super().lookup_path(path)


def site(public_url: str | None) -> ASGIApp:
    async def config(_: Request) -> Response:
        return JSONResponse({"publicUrl": public_url})

    def qr_code(request: Request, screen: str, code: str) -> Response:
        if len(code) > LONGEST_CODE or not re.fullmatch(r"[A-Za-z0-9-]+", code):
            return PlainTextResponse("That is not a code.", 400)
        origin, picture = public_url or str(request.base_url).removesuffix("/")[:300], io.BytesIO()
        segno.make_qr(f"{origin}/#/{screen}/{code}").save(
            picture, kind="svg", scale=6, light="#fff", omitsize=True
        )
        return Response(picture.getvalue(), media_type="image/svg+xml")

    def invite(request: Request) -> Response:
        screen = request.query_params.get("screen", "join")
        if screen not in INVITE_SCREENS:
            return PlainTextResponse("No invite leads to that screen.", 400)
        return qr_code(request, screen, request.query_params.get("code", ""))

    async def link(request: Request) -> Response:
        """A link code opens a guest's games, so it comes in the body, which proxies do not log."""
        code = b""
        with suppress(ClientDisconnect):
            async for chunk in request.stream():
                if len(code := code + chunk) > LONGEST_CODE:
                    break
        return await run_in_threadpool(qr_code, request, "link", code.decode("latin-1"))

    async def health(_: Request) -> Response:
        return PlainTextResponse("ok")

    async def back_online(_: Request) -> Response:
        """The service worker answers for this path, unless the browser has bypassed it."""
        return RedirectResponse("/")

    page = PageFiles()
    routes = [
        Route("/config.json", config),
        Route("/invite.svg", invite),
        Route("/link.svg", link, methods=["POST"]),
        Route("/healthz", health),
        *catalogue_routes("hearts_web"),
        json_file("/version.json", {"version": _version(page.folder)}),
        Route("/offline/", back_online),
        Mount("/", page),
    ]
    return served(routes)


def _version(page: Path) -> str:
    """Changes with any file or translation, which is how an open page learns of an upgrade."""
    digest = hashlib.sha256()
    for path in sorted([*page.rglob("*.*"), *CATALOGUES.glob("*.po")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def served(routes: list[BaseRoute]) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # a system's own table may say otherwise
    mimetypes.add_type("application/manifest+json", ".webmanifest")
    return _with_headers(GZipMiddleware(Starlette(routes=routes), compresslevel=5))


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: MutableMapping[str, Any]) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await app(scope, receive, send_with_headers)

    return serve
