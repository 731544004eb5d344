"""Configures a nats-server with JetStream in the data folder."""

import json

from hearts_launcher import programs
from hearts_launcher.folder import DataFolder
from hearts_launcher.ports import LOOPBACK
from hearts_launcher.supervision.supervisor import ProcessSpec
from hearts_runtime.files import replace_file


def prepare_nats(folder: DataFolder, port: int) -> ProcessSpec:
    program = programs.obtain(programs.NATS)
    password = folder.secret("nats")
    config = folder.nats / "server.conf"
    # In the file, because a reload on SIGHUP forgets a flag's JetStream.
    settings = {
        "listen": f"{LOOPBACK}:{port}",
        "authorization": {"user": "hearts", "password": password},
        "jetstream": {"store_dir": str(folder.nats)},
    }
    replace_file(config, json.dumps(settings, ensure_ascii=False, indent=2) + "\n")
    return ProcessSpec(
        name="nats",
        label="nats",
        command=(program.path, "--config", config),
        environment=program.environment,
        address=f"{LOOPBACK}:{port}",
        target=f"nats://hearts:{password}@{LOOPBACK}:{port}",
        is_server=True,
    )
