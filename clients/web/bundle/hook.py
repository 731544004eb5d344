"""Bundles the TypeScript SDK and its packages for the page, whenever the server is built or installed.

Deno comes from the Python index into the build's own environment, so nobody needs Node.js.
"""

import hashlib
import os
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

HERE = Path(__file__).parent
ENTRY = HERE.parent / "hearts_web/page/sdk.ts"
BUNDLE = ENTRY.with_suffix(".js")
SDK = HERE.parents[1] / "typescript/src"

DENO = "deno==2.9.9"
DENO_SETTINGS = {
    "DENO_NO_PACKAGE_JSON": "1",
    "DENO_NO_UPDATE_CHECK": "1",
    "DENO_TLS_CA_STORE": "system,mozilla",
}
CREDITS = (
    "// Contains @bufbuild/protobuf (Apache-2.0 and BSD-3-Clause), © Buf Technologies and Google,\n"
    "// @connectrpc/connect and connect-web (Apache-2.0), © The Connect Authors,\n"
    "// and @noble/hashes (MIT), © Paul Miller.\n"
)
FAILED = (
    "The web page's script could not be bundled. That needs an npm registry, which NPM_CONFIG_REGISTRY can "
    "name. A wheel of Hearts that was built elsewhere needs none."
)


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]  # their number depends on its version
    def dependencies(self) -> list[str]:
        return [] if is_current() else [DENO]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not is_current():
            BUNDLE.write_text(first_line() + CREDITS + bundled(), "utf-8")


def is_current() -> bool:
    return BUNDLE.exists() and BUNDLE.read_text("utf-8").startswith(first_line())


def first_line() -> str:
    digest = hashlib.sha256()
    for source in (Path(__file__), HERE / "deno.lock", ENTRY, *sorted(SDK.rglob("*.ts"))):
        digest.update(source.read_bytes())
    return f"// Built from sdk.ts. Its sources' hash: {digest.hexdigest()}\n"


def bundled() -> str:
    command = ["deno", "bundle", "--quiet", "--frozen", "--minify", "--platform=browser", str(ENTRY)]
    built = subprocess.run(command, cwd=HERE, env=DENO_SETTINGS | os.environ, stdout=subprocess.PIPE)
    if built.returncode:
        raise SystemExit(FAILED)
    return built.stdout.decode()
