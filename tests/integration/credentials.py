"""A certificate authority and an identity provider, both made up for one test."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import jwt
import trustme
from cryptography.hazmat.primitives.asymmetric import ec, rsa


class Certificates(NamedTuple):
    """PEM files. The certificate is good for 127.0.0.1 and localhost, as a server's or as a client's."""

    ca: Path
    cert: Path
    key: Path

    @staticmethod
    def made_in(folder: Path) -> "Certificates":
        folder.mkdir(exist_ok=True)
        files = Certificates(folder / "ca.pem", folder / "cert.pem", folder / "key.pem")
        authority = trustme.CA()
        issued = authority.issue_cert("127.0.0.1", "localhost")
        authority.cert_pem.write_to_path(files.ca)
        issued.cert_chain_pems[0].write_to_path(files.cert)
        issued.private_key_pem.write_to_path(files.key)
        files.key.chmod(0o600)
        return files


class IdentityProvider:
    ISSUER, AUDIENCE = "https://accounts.example", "hearts"

    def __init__(self):
        self.published: list[dict] = []
        self.url, self.is_up, self.fetches = "", True, 0
        self.rotate()

    def rotate(self) -> None:
        """Signs with a new key from now on, and publishes it beside the old ones."""
        self.key, self.key_id = ec.generate_private_key(ec.SECP256R1()), uuid4().hex
        self.algorithm = "ES256"
        public = jwt.algorithms.ECAlgorithm.to_jwk(self.key.public_key(), as_dict=True)
        self.published.append(public | {"kid": self.key_id, "use": "sig", "alg": "ES256"})

    def rotate_to_rsa(self, **published) -> None:
        self.key, self.key_id = rsa.generate_private_key(65537, 2048), uuid4().hex
        public = jwt.algorithms.RSAAlgorithm.to_jwk(self.key.public_key(), as_dict=True)
        self.published.append(public | {"kid": self.key_id} | published)

    def token(self, subject: str, **claims) -> str:
        """A claim of None is left out."""
        usual = {"iss": self.ISSUER, "aud": self.AUDIENCE, "sub": subject, "exp": time.time() + 600}
        claims = {name: value for name, value in (usual | claims).items() if value is not None}
        return jwt.encode(claims, self.key, self.algorithm, {"kid": self.key_id})

    @property
    def settings(self) -> dict[str, str]:
        return {"jwks_url": self.url, "jwt_issuer": self.ISSUER, "jwt_audience": self.AUDIENCE}


@contextmanager
def identity_provider() -> Iterator[IdentityProvider]:
    provider = IdentityProvider()

    class Keys(BaseHTTPRequestHandler):
        def do_GET(self):
            if "urllib" in self.headers["user-agent"].lower():  # as common firewalls do
                self.send_error(403)
                return
            if moved := {"/moved": "/keys", "/moved-to-plain-http": provider.url.replace(".1:", ".2:")}.get(
                self.path
            ):
                self.send_response(302)
                self.send_header("location", moved)
                self.end_headers()
                return
            provider.fetches += 1
            self.send_response(200 if provider.is_up else 503)
            self.end_headers()
            self.wfile.write(json.dumps({"keys": provider.published}).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Keys) as server:
        provider.url = f"http://127.0.0.1:{server.server_port}/keys"
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield provider
        finally:
            server.shutdown()
