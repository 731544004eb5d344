"""The page's list of languages and its translations, made from the catalogues when the gateway starts."""

import hashlib
import json

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hearts_locales import available_languages, language_name
from hearts_locales.page import page_catalogue


def catalogue_routes(*packages: str) -> list[Route]:
    languages = available_languages()
    return [
        json_file("/languages.json", {language: language_name(language) for language in languages}),
        *(
            json_file(f"/messages/{language}.json", page_catalogue(language, packages))
            for language in languages
        ),
    ]


def json_file(path: str, content: object) -> Route:
    """It has an ETag, as the page's files do, so a browser downloads it only when it has changed."""
    body = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
    etag = f'"{hashlib.sha256(body).hexdigest()}"'

    async def serve(request: Request) -> Response:
        if etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers={"etag": etag})
        return Response(body, media_type="application/json", headers={"etag": etag})

    return Route(path, serve)
