import subprocess

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from hearts_launcher.ports import free_ports


@pytest.mark.parametrize("name", ["table", "bot", "scoring"])
def test_every_service_reports_its_health(shared_cluster, name):
    with grpc.insecure_channel(shared_cluster.addresses[name]) as channel:
        answer = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())

    assert answer.status == health_pb2.HealthCheckResponse.SERVING


def test_reflection_describes_every_service_on_the_tables_port(shared_cluster):
    with grpc.insecure_channel(shared_cluster.address) as channel:
        reflected = ProtoReflectionDescriptorDatabase(channel)
        ours = sorted(name for name in reflected.get_services() if name.startswith("hearts."))

        assert [reflected.FindFileContainingSymbol(name).name for name in ours] == [
            "hearts/v1/admin_service.proto",
            "hearts/v1/bot_service.proto",
            "hearts/v1/league_service.proto",
            "hearts/v1/player_service.proto",
            "hearts/v1/scoring_service.proto",
            "hearts/v1/table_service.proto",
            "hearts/v1/tournament_service.proto",
        ]


def test_log_lines_are_json_with_a_time_a_level_and_the_service(shared_cluster):
    [line] = shared_cluster.logged("table", "serving")

    assert line.pop("time").endswith("Z")
    assert line == {
        "service": "table",
        "event": "serving",
        "level": "info",
        "address": shared_cluster.address,
        "tls": False,
    }


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({"token_key": ""}, "HEARTS_TOKEN_KEY is not set."),
        ({"game_key": "s3cret"}, "HEARTS_GAME_KEY must be at least 32 characters"),
        ({"operator_key": "s3cret"}, "HEARTS_OPERATOR_KEY must be at least 32 characters"),
        ({"idle_seconds": "soon"}, "HEARTS_IDLE_SECONDS should be a valid number"),
        ({"database_url": "mysql s3cret"}, "HEARTS_DATABASE_URL must look like postgresql://"),
        (
            {"database_url": "postgresql://a:s3cret@{closed}/b"},
            "Cannot use the database in HEARTS_DATABASE_URL",
        ),
        ({"nats_url": "nats://a:s3cret@{closed}"}, "Cannot reach the NATS in HEARTS_NATS_URL"),
        ({"listen": "{taken}"}, "Address already in use."),
    ],
)
def test_a_service_that_cannot_start_says_why_in_one_line_without_secrets(shared_cluster, settings, sentence):
    places = {"closed": f"127.0.0.1:{next(free_ports())}", "taken": shared_cluster.address}
    settings = {key: value.format(**places) for key, value in settings.items()}
    environment = shared_cluster.environment("table3", **settings)

    run = subprocess.run(shared_cluster.command("table"), env=environment, capture_output=True, text=True)

    [line] = run.stderr.splitlines()
    assert run.returncode == 1
    assert sentence in line
    assert "s3cret" not in line
