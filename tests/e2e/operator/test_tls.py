"""TLS on every link: to clients, to scoring, to PostgreSQL and to NATS."""

import json
import re
import shutil
import subprocess
from contextlib import closing
from itertools import islice

import grpc
import pytest

from hearts_launcher.errors import NO_ANSWER
from hearts_launcher.folder import DataFolder
from hearts_launcher.ports import free_ports
from hearts_launcher.servers.nats import prepare_nats
from hearts_launcher.servers.postgres import prepare_postgres
from hearts_launcher.supervision import health
from hearts_launcher.supervision.supervisor import Child
from hearts_launcher.supervision.watchdog import Watchdog
from tests.integration.cluster import Cluster
from tests.integration.credentials import Certificates
from tests.integration.guest import ONE_DEAL, Guest, until
from tests.servers import eventually


class TlsServers:
    """As much of `Servers` as a cluster needs."""

    def __init__(self, database_url, nats_url, certificates):
        self.new_database, self.nats_url, self.certificates = lambda: database_url, nats_url, certificates


@pytest.fixture(scope="module")
def tls_servers(tmp_path_factory):
    """Both take only TLS with a password, and NATS wants a client's certificate too."""
    folder = DataFolder(tmp_path_factory.mktemp("tls") / "data")
    ours = Certificates.made_in(tmp_path_factory.mktemp("ours"))
    postgres_port, nats_port = islice(_claimed := free_ports(), 2)
    with folder.claimed(), closing(Watchdog()) as watchdog:
        prepare_postgres(folder, postgres_port, watchdog)
        shutil.copy(ours.cert, folder.postgres / "server.crt")
        shutil.copy(ours.key, folder.postgres / "server.key")
        (folder.postgres / "postgresql.auto.conf").write_text("ssl = on\n")
        (folder.postgres / "pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 scram-sha-256\n")
        postgres = prepare_postgres(folder, postgres_port, watchdog)  # again, to adopt the new files
        nats = prepare_nats(folder, nats_port)
        config = json.loads((folder.nats / "server.conf").read_text())
        tls = {
            "cert_file": str(ours.cert),
            "key_file": str(ours.key),
            "ca_file": str(ours.ca),
            "verify": True,
        }
        (folder.nats / "server.conf").write_text(json.dumps(config | {"tls": tls}, indent=2) + "\n")
        for role in (postgres, nats):
            Child(role, folder.log(role.label), watchdog)
        database_url = postgres.target.replace("disable", f"verify-full&sslrootcert={ours.ca}")
        eventually(lambda: health.fault("postgres", database_url) is None)
        eventually(lambda: "Server is ready" in folder.log("nats").read_text())
        yield TlsServers(database_url, nats.target.replace("nats://", "tls://"), ours)


@pytest.fixture
def cluster(tls_servers, tmp_path):
    ca, cert, key = tls_servers.certificates
    settings = {
        "nats_ca": ca,
        "nats_cert": cert,
        "nats_key": key,
        "tls_cert": cert,
        "tls_key": key,
        "scoring_ca": ca,
    }
    with Cluster(tls_servers, tmp_path, **settings) as cluster:
        yield cluster


async def test_a_game_is_played_and_scored_with_tls_on_every_link(cluster):
    cluster.start("table", "bot", "scoring")
    trusting = grpc.ssl_channel_credentials(cluster.servers.certificates.ca.read_bytes())

    async with grpc.aio.secure_channel(cluster.address, trusting) as channel:
        guest = await Guest.at(channel)
        await guest.play_until(await guest.new_game(rules=ONE_DEAL))

        async def scored():
            return (await guest.GetStatistics()).overall.games

        assert await until(scored) == 1
    assert [health.fault(name, cluster.addresses[name]) for name in ("table", "scoring")] == [NO_ANSWER] * 2


@pytest.mark.parametrize(
    ("setting", "file", "complaint"),
    [
        ("nats_ca", "ca", "Cannot reach the NATS in HEARTS_NATS_URL: .*certificate verify failed"),
        ("nats_ca", "key", "HEARTS_NATS_CA must be a readable PEM file"),
        ("tls_key", "key", "HEARTS_TLS_CERT and HEARTS_TLS_KEY must be readable PEM files"),
    ],
)
def test_another_authoritys_file_stops_the_start_with_one_sentence(
    cluster, tmp_path, setting, file, complaint
):
    theirs = Certificates.made_in(tmp_path / "theirs")
    environment = cluster.environment("table", log_level="error", **{setting: getattr(theirs, file)})

    failed = subprocess.run(
        cluster.command("table"), env=environment, capture_output=True, text=True, check=False
    )

    assert failed.returncode == 1
    assert re.fullmatch(f"{complaint}.*\n", failed.stderr)
