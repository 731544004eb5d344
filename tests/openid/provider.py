"""A real OpenID Connect provider, and a person who fills in its forms."""

import html
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from hearts_launcher.ports import free_ports
from tests.npm import install_packages

HERE = Path(__file__).parent
WITH_A_SECRET = {"oidc_client_id": "hearts-with-secret", "oidc_client_secret": "a secret: +%&"}


class OpenIdProvider(NamedTuple):
    issuer: str

    @property
    def settings(self) -> dict[str, str]:
        return {"jwt_issuer": self.issuer, "oidc_client_id": "hearts"}

    def sign_in(self, url: str, name: str, *, agree: bool = True) -> httpx.URL:
        """Submits each form from `url` on. Gives the address that the browser ends at, or is sent back to."""
        with httpx.Client(trust_env=False) as browser:
            page = browser.get(url)
            while True:
                form = re.search(r'<form[^>]* action="([^"]+)"', page.text)
                cancel = re.search(r'href="([^"]+/abort)"', page.text)
                if page.next_request:
                    if not str(page.next_request.url).startswith(f"{self.issuer}/"):
                        return page.next_request.url
                    page = browser.send(page.next_request)
                elif cancel and not agree:
                    page = browser.get(cancel[1])
                elif form and 'type="text" name="user_code"' not in page.text:
                    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
                    page = browser.post(
                        html.unescape(form[1]), data=hidden | {"login": name, "password": "any"}
                    )
                else:
                    return page.url


@contextmanager
def openid_provider(*redirect_uris: str) -> Iterator[OpenIdProvider]:
    install_packages(HERE)
    port = next(free_ports())
    command = [
        "node",
        "--no-warnings",
        HERE / "serve.js",
        str(port),
        *(redirect_uris or ["http://127.0.0.1/"]),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert "serving\n" in process.stdout
            yield OpenIdProvider(f"http://127.0.0.1:{port}")
        finally:
            process.kill()
