"""A real OpenID Connect provider, and a person who fills in its forms."""

import fcntl
import html
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
import pytest

from hearts_launcher.ports import free_ports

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
    _install()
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


def _install() -> None:
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the identity provider needs npm")
    with (HERE / "package.json").open() as manifest:
        fcntl.flock(manifest, fcntl.LOCK_EX)  # the test processes share one folder
        installed = HERE / "node_modules/.installed"
        if not installed.exists() or installed.stat().st_mtime < os.fstat(manifest.fileno()).st_mtime:
            install = "npm install --no-package-lock --no-audit --no-fund --ignore-scripts --prefer-offline"
            subprocess.run(install.split(), cwd=HERE, check=True)
            installed.touch()
