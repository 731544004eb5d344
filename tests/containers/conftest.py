"""docker-compose.yml on a real engine, as a project of its own."""

import json
import os
import secrets
import subprocess
from pathlib import Path

import pytest

from hearts_launcher.ports import free_ports
from tests.e2e.conftest import environment

ROOT = Path(__file__).parents[2]


class Stack:
    def __init__(self):
        self.name = f"hearts-test-{secrets.token_hex(4)}"
        self._ports = free_ports()
        self.port, self.web_port = next(self._ports), next(self._ports)
        self.address = f"127.0.0.1:{self.port}"
        images = {
            key: value for key, value in os.environ.items() if key.startswith("HEARTS_") and "IMAGE" in key
        }
        self._environment = environment(
            images,
            {
                "HEARTS_IMAGE": self.name,
                "HEARTS_BIND": "127.0.0.1",
                "HEARTS_PORT": str(self.port),
                "HEARTS_WEB_PORT": str(self.web_port),
            },
        )

    def docker(self, *args, stdin=b"") -> bytes:
        done = subprocess.run(
            ["docker", *args], cwd=ROOT, env=self._environment, input=stdin, capture_output=True
        )
        assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")[-4000:]
        return done.stdout

    def compose(self, command: str, *args, stdin=b"") -> bytes:
        return self.docker("compose", "--project-name", self.name, *command.split(), *args, stdin=stdin)

    def containers(self, service="") -> list[dict]:
        """Those that are running."""
        return json.loads(self.docker("inspect", *self.compose(f"ps --quiet {service}").decode().split()))


@pytest.fixture(scope="package")
def stack():
    stack = Stack()
    try:
        stack.compose("up --wait")
        yield stack
    finally:
        print(stack.compose("logs --tail 30").decode())
        stack.compose("down --volumes --timeout 0")
        stack.docker("image", "rm", "--force", "--no-prune", stack.name)
