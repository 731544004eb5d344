"""Runs sign-in.ts against a real OpenID Connect provider, and fills in that provider's forms for it."""

import json
import subprocess

from tests.integration.cluster import Cluster
from tests.openid.provider import openid_provider

APP = "http://127.0.0.1/"


def test_signing_in(project, servers, tmp_path):
    with openid_provider(APP) as provider, Cluster(servers, tmp_path, **provider.settings) as cluster:
        cluster.start("table", "gateway")
        command = ["timeout", "200", "node", "--test-reporter=spec", "sign-in.js", cluster.web_address, APP]
        printed = []
        with subprocess.Popen(
            command, cwd=project.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        ) as node:
            for line in node.stdout:
                printed.append(line)
                if line.startswith("visit "):
                    ended_at = provider.sign_in(**json.loads(line.removeprefix("visit ")))
                    print(ended_at, file=node.stdin, flush=True)

    assert node.returncode == 0, "".join(printed)
