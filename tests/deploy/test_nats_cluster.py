"""The production overlay's NATS on three local processes. Only its addresses and its folder are changed."""

import asyncio
import re
from contextlib import closing, suppress

import httpx
import nats
import pytest
from nats.js.api import StorageType

from hearts_launcher import programs
from hearts_launcher.ports import LOOPBACK, free_ports
from hearts_launcher.supervision.watchdog import Watchdog
from tests.servers import eventually

SECRET = {"nats-password": "12e4f0", "nats-route-password": "34k7a1"}  # they start like numbers
NODES = [f"hearts-nats-{number}" for number in range(3)]


def environment(container, pod_name):
    """As the kubelet makes it."""
    variables = {}
    for each in container["env"]:
        match each:
            case {"value": value}:
                variables[each["name"]] = re.sub(r"\$\((\w+)\)", lambda found: variables[found[1]], value)
            case {"valueFrom": {"secretKeyRef": {"key": key}}}:
                variables[each["name"]] = SECRET[key]
            case {"valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}:
                variables[each["name"]] = pod_name
    return variables


def monitored(node, path):
    with suppress(httpx.HTTPError):
        return httpx.get(f"http://{node['http']}{path}", trust_env=False).raise_for_status().json()


@pytest.fixture(scope="module")
def stateful_set(build):
    [found] = [
        each
        for each in build("production")
        if each["kind"] == "StatefulSet" and "nats" in each["metadata"]["name"]
    ]
    return found["spec"]


@pytest.fixture(scope="module")
def nodes(build, stateful_set, tmp_path_factory):
    """Each node's addresses, by the names of its ports, once it passes its probes."""
    [container] = stateful_set["template"]["spec"]["containers"]
    [config] = [
        each["data"]["nats.conf"] for each in build("production") if "nats.conf" in each.get("data", {})
    ]
    program, free = programs.obtain(programs.NATS), free_ports()
    ports = {each["name"]: each["containerPort"] for each in container["ports"]}
    nodes = {name: {port: f"{LOOPBACK}:{next(free)}" for port in ports} for name in NODES}
    routes = {
        f"{name}.{stateful_set['serviceName']}:{ports['route']}": nodes[name]["route"] for name in NODES
    }

    with closing(Watchdog()) as watchdog:
        for name, node in nodes.items():
            folder, variables = tmp_path_factory.mktemp(name), environment(container, name)
            variables["ROUTES"] = re.sub(r'(?<=@)[^"]+', lambda found: routes[found[0]], variables["ROUTES"])
            listening = {str(ports[port]): address for port, address in node.items()}
            local = re.sub(r"0\.0\.0\.0:(\d+)", lambda found, at=listening: at[found[1]], config)
            (folder / "nats.conf").write_text(local.replace('"/data"', f'"{folder}"'))
            command = [program.path, "--config", folder / "nats.conf"]
            watchdog.spawn(command, program.environment | variables, folder / "log", is_server=False)
        paths = [
            container[f"{probe}Probe"]["httpGet"]["path"] for probe in ("startup", "liveness", "readiness")
        ]
        eventually(lambda: all(monitored(node, path) for node in nodes.values() for path in paths))
        yield nodes


def test_three_nodes_keep_a_queue_and_show_its_length_where_keda_looks(nodes):
    def leader_has_both_peers():
        views = [monitored(node, "/jsz")["meta_cluster"] for node in nodes.values()]
        return any([peer["current"] for peer in view.get("replicas", [])] == [True, True] for view in views)

    async def queue_a_job():
        url = f"nats://hearts:{SECRET['nats-password']}@{nodes[NODES[0]]['client']}"
        async with await nats.connect(url) as client:
            jetstream = client.jetstream(timeout=60)
            await jetstream.add_stream(name="jobs", storage=StorageType.MEMORY, num_replicas=3)
            await jetstream.add_consumer("jobs", durable_name="workers")
            await jetstream.publish("jobs")
            return (await jetstream.consumer_info("jobs", "workers")).cluster.leader

    def waiting_at(node):
        [account] = monitored(node, "/jsz?acc=$G&consumers=true&config=true")["account_details"]
        return account["stream_detail"][0]["consumer_detail"][0]["num_pending"]

    eventually(leader_has_both_peers)
    leader = asyncio.run(queue_a_job())

    eventually(lambda: waiting_at(nodes[leader]) == 1)
    assert set(monitored(nodes[leader], "/varz")["cluster"]["urls"]) == {
        node["route"] for node in nodes.values()
    }


async def test_a_client_without_the_password_is_turned_away(nodes):
    with pytest.raises(nats.errors.Error, match="Authorization Violation"):
        await nats.connect(f"nats://{nodes[NODES[0]]['client']}", allow_reconnect=False)
