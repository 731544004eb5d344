"""The web page, and the little that it needs to know of where it is served."""

import io
import mimetypes
import re
from importlib.resources import files

import segno
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hearts_gateway.catalogues import catalogue_routes

HEADERS = {
    "content-security-policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",  # file names carry no version, so the browser must ask whether they changed
}


def site(public_url: str | None) -> ASGIApp:
    async def config(_: Request) -> Response:
        return JSONResponse({"publicUrl": public_url})

    def invite(request: Request) -> Response:
        code = request.query_params.get("code", "")
        if not re.fullmatch(r"[A-Za-z0-9-]{1,16}", code):
            return PlainTextResponse("That is not an invite code.", 400)
        origin, picture = public_url or str(request.base_url).removesuffix("/")[:300], io.BytesIO()
        segno.make_qr(f"{origin}/#/join/{code}").save(
            picture, kind="svg", scale=6, light="#fff", omitsize=True
        )
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def health(_: Request) -> Response:
        return PlainTextResponse("ok")

    page = StaticFiles(directory=str(files("hearts_web") / "page"), html=True)
    routes = [
        Route("/config.json", config),
        Route("/invite.svg", invite),
        Route("/healthz", health),
        *catalogue_routes("hearts_web"),
        Mount("/", page),
    ]
    return served(routes)


def served(routes: list[BaseRoute]) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # a system's own table may say otherwise
    return _with_headers(GZipMiddleware(Starlette(routes=routes), compresslevel=5))


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await app(scope, receive, send_with_headers)

    return serve
