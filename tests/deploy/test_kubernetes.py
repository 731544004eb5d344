"""The manifests against Kubernetes's schemas, and against the code that they run."""

import re
import secrets
from copy import deepcopy
from importlib.metadata import version
from pathlib import Path

import kubernetes_validate
import pytest
from kubernetes_validate.utils import ValidationError
from pydantic import SecretStr

from hearts_runtime import settings
from hearts_runtime.messaging import jobs
from hearts_runtime.messaging.bus import connected_bus
from hearts_runtime.secret_files import SECRETS
from hearts_runtime.telemetry.monitor import TIMEOUT_SECONDS

ROOT = Path(__file__).parents[2]
OLDEST_KUBERNETES = "1.30"
SECONDS_TO_STOP = 15

SERVICES = ("table", "bot", "scoring", "gateway")
SETTINGS = {
    "table": settings.TableSettings,
    "bot": settings.BotSettings,
    "scoring": settings.ScoringSettings,
    "gateway": settings.GatewaySettings,
    "erasures": settings.TableSettings,
    "migrate": settings.DatabaseSettings,
}
URLS = {
    "HEARTS_DATABASE_URL": "postgresql://postgres.test/hearts",
    "HEARTS_NATS_URL": "nats://nats.test:4222",
}

only_base = pytest.mark.parametrize("manifests", ["base"], indirect=True)
without_servers = pytest.mark.parametrize("manifests", ["base", "example"], indirect=True)
with_keda = pytest.mark.parametrize("manifests", ["example", "production"], indirect=True)
only_production = pytest.mark.parametrize("manifests", ["production"], indirect=True)


def every(manifests, *kinds):
    return [each for each in manifests if each["kind"] in kinds]


def named(manifests, name, *kinds):
    [found] = [each for each in every(manifests, *kinds) if each["metadata"]["name"] == name]
    return found


def pod(manifests, name):
    return named(manifests, f"hearts-{name}", "Deployment", "StatefulSet", "Job")["spec"]["template"]


def container(manifests, name):
    [only] = pod(manifests, name)["spec"]["containers"]
    return only


def ports(manifests, name):
    return {port["name"]: port["containerPort"] for port in container(manifests, name)["ports"]}


def port_in(address):
    return int(address.rpartition(":")[2])


def environment(manifests, name):
    """With made-up secrets."""
    variables = {}
    for source in container(manifests, name).get("envFrom", []):
        variables |= named(manifests, source["configMapRef"]["name"], "ConfigMap")["data"]
    for variable in container(manifests, name).get("env", []):
        variables[variable["name"]] = URLS.get(variable["name"], secrets.token_hex(32))
    return variables


def settings_of(manifests, name):
    given = environment(manifests, name)
    return SETTINGS[name](**{key.removeprefix("HEARTS_").lower(): value for key, value in given.items()})


def selected(manifests, selector):
    """The names of the pods that a label selector takes."""
    wanted = [(key, [value]) for key, value in selector.get("matchLabels", {}).items()]
    for rule in selector.get("matchExpressions", []):
        assert rule["operator"] == "In"
        wanted.append((rule["key"], rule["values"]))
    labels = {name: pod(manifests, name)["metadata"]["labels"] for name in SETTINGS}
    return {name for name in labels if all(labels[name].get(key) in values for key, values in wanted)}


def openings(manifests, direction):
    """Each (pod, peer, port) that a policy allows. A peer is a pod, a namespace's label, or "anywhere"."""

    def peers(rule):
        for peer in rule.get("from") or rule.get("to") or [{}]:
            if "podSelector" in peer:
                yield from selected(manifests, peer["podSelector"])
            else:
                yield from peer["namespaceSelector"]["matchLabels"] if peer else ["anywhere"]

    return {
        (name, peer, port["port"])
        for policy in every(manifests, "NetworkPolicy")
        for name in selected(manifests, policy["spec"]["podSelector"])
        for rule in policy["spec"].get(direction, [])
        for peer in peers(rule)
        for port in rule["ports"]
    }


def validate(manifest):
    kubernetes_validate.validate(manifest, OLDEST_KUBERNETES, strict=True)


def test_the_standard_kinds_fit_their_schemas(manifests):
    for manifest in manifests:
        if not manifest["apiVersion"].startswith(("keda.sh/", "postgresql.cnpg.io/")):
            validate(manifest)


@only_base
@pytest.mark.parametrize("slip", [{"readynessProbe": {}}, {"ports": [{"containerPort": "grpc"}]}])
def test_a_misspelt_or_mistyped_field_does_not_fit(manifests, slip):
    spoilt = deepcopy(manifests)
    container(spoilt, "table").update(slip)
    with pytest.raises(ValidationError):
        validate(named(spoilt, "hearts-table", "Deployment"))


@only_base
def test_the_base_needs_no_keda(manifests):
    assert not [each for each in manifests if "keda" in each["apiVersion"]]
    assert all(each["spec"]["replicas"] > 1 for each in every(manifests, "Deployment"))


@pytest.mark.parametrize("name", SETTINGS)
def test_a_pod_is_given_all_the_settings_that_it_needs_and_none_that_it_does_not_read(manifests, name):
    known = {f"HEARTS_{field.upper()}": about for field, about in SETTINGS[name].model_fields.items()}
    needed = {variable for variable, about in known.items() if about.is_required()}
    needed |= {"HEARTS_GATEWAY_KEY"} if name in ("table", "gateway") else set()

    assert needed <= environment(manifests, name).keys() <= known.keys()
    assert settings_of(manifests, name)
    commands = {"migrate": ["admin", "migrate"], "erasures": ["serve", "table"]}
    assert container(manifests, name)["args"] == commands.get(name, ["serve", name])
    for variable in container(manifests, name).get("env", []):
        assert variable["valueFrom"]["secretKeyRef"].get("optional", False) == (
            variable["name"] not in needed
        )


def test_no_secret_is_written_down(manifests):
    plain = {variable for each in every(manifests, "ConfigMap") for variable in each["data"]}
    assert not plain & {f"HEARTS_{name}" for name in SECRETS}
    assert not every(manifests, "Secret")


@pytest.mark.parametrize(
    ("manifests", "section"),
    [("example", "Install with servers of your own"), ("production", "Install with PostgreSQL and NATS")],
    indirect=["manifests"],
)
def test_the_manual_makes_the_secret_that_the_manifests_read(manifests, section):
    manual = (ROOT / "docs/operators/kubernetes.md").read_text()
    made = re.findall(r"--from-literal=([\w-]+)=", manual.split(f"\n## {section}\n")[1].split("\n## ")[0])
    read = [
        *(
            variable.get("valueFrom", {}).get("secretKeyRef", {})
            for each in every(manifests, "Deployment", "StatefulSet", "Job")
            for variable in each["spec"]["template"]["spec"]["containers"][0]["env"]
        ),
        *named(manifests, "hearts-nats", "TriggerAuthentication")["spec"].get("secretTargetRef", []),
    ]
    later = "other-token-keys", "oidc-client-secret", "oidc-device-client-secret"
    assert {each["key"] for each in read if each.get("name") == "hearts"} == {*made, *later}


@pytest.mark.parametrize("name", SETTINGS)
def test_a_pod_runs_this_release_without_privileges(manifests, name):
    spec, hearts = pod(manifests, name)["spec"], container(manifests, name)

    assert hearts["image"].endswith(f"hearts-backend:{version('hearts-backend')}")
    assert spec["securityContext"]["runAsNonRoot"]
    assert hearts["securityContext"]["readOnlyRootFilesystem"]
    assert {mount["mountPath"] for mount in hearts["volumeMounts"]} - {f"/{name}"} == {"/tmp"}
    assert spec["enableServiceLinks"] is spec["automountServiceAccountToken"] is False
    assert hearts["resources"]["limits"]["memory"]


@pytest.mark.parametrize("name", SERVICES)
def test_a_service_is_probed_where_it_listens_and_has_time_to_stop(manifests, name):
    hearts, monitor = container(manifests, name), settings_of(manifests, name).monitor_listen
    _, pause = hearts["lifecycle"]["preStop"]["exec"]["command"]

    assert monitor == f"0.0.0.0:{ports(manifests, name)['monitor']}"
    assert hearts["startupProbe"]["httpGet"] == {"path": "/livez", "port": "monitor"}
    assert hearts["livenessProbe"]["httpGet"] == {"path": "/livez", "port": "monitor"}
    assert hearts["readinessProbe"]["httpGet"] == {"path": "/readyz", "port": "monitor"}
    assert hearts["readinessProbe"]["timeoutSeconds"] > TIMEOUT_SECONDS
    assert pod(manifests, name)["spec"]["terminationGracePeriodSeconds"] > int(pause) + SECONDS_TO_STOP


@pytest.mark.parametrize("name", SERVICES)
@pytest.mark.parametrize("kind", ["Deployment", "PodDisruptionBudget"])
def test_a_selector_takes_its_own_service_alone(manifests, kind, name):
    assert selected(manifests, named(manifests, f"hearts-{name}", kind)["spec"]["selector"]) == {name}


@without_servers
def test_each_kubernetes_service_leads_to_where_its_pods_listen(manifests):
    for service in every(manifests, "Service"):
        [name] = selected(manifests, {"matchLabels": service["spec"]["selector"]})
        [port] = service["spec"]["ports"]
        assert settings_of(manifests, name).listen == f"0.0.0.0:{ports(manifests, name)[port['targetPort']]}"


@pytest.mark.parametrize(("caller", "callee"), [("gateway", "table"), ("table", "scoring")])
def test_a_caller_finds_every_replica_of_its_callee(manifests, caller, callee):
    address = getattr(settings_of(manifests, caller), f"{callee}_address")
    service = named(manifests, address.partition(":")[0], "Service")["spec"]

    assert service["clusterIP"] == "None"
    assert selected(manifests, {"matchLabels": service["selector"]}) == {callee}
    assert port_in(address) == port_in(settings_of(manifests, callee).listen)


@only_base
def test_the_table_trusts_the_gateways_key_and_no_network(manifests):
    [key] = container(manifests, "gateway")["env"]

    assert key["name"] == "HEARTS_GATEWAY_KEY"
    assert key in container(manifests, "table")["env"]
    assert settings_of(manifests, "table").trusted_proxies == ()


def test_the_list_of_erasures_is_on_a_claimed_volume_that_its_keeper_can_write(manifests):
    [claim] = named(manifests, "hearts-erasures", "StatefulSet")["spec"]["volumeClaimTemplates"]
    mounts = {each["name"]: each["mountPath"] for each in container(manifests, "erasures")["volumeMounts"]}
    user = pod(manifests, "erasures")["spec"]["securityContext"]

    assert settings_of(manifests, "erasures").erasure_list.parent == Path(mounts[claim["metadata"]["name"]])
    assert user["fsGroup"] == user["runAsGroup"]


def test_the_console_listens_only_on_its_pods_loopback(manifests):
    assert settings_of(manifests, "gateway").console_listen == "127.0.0.1:8081"


def test_migrations_are_left_to_the_job(manifests):
    table, scoring = settings_of(manifests, "table"), settings_of(manifests, "scoring")
    assert table.migrate is scoring.migrate is False


@without_servers
def test_the_network_policies_open_just_the_ways_that_are_used(manifests):
    given = {name: settings_of(manifests, name) for name in SETTINGS}
    table, scoring, gateway = (port_in(given[name].listen) for name in ("table", "scoring", "gateway"))
    default = named(manifests, "hearts-default", "NetworkPolicy")["spec"]

    assert selected(manifests, default["podSelector"]) == set(SETTINGS)
    assert default["policyTypes"] == ["Ingress", "Egress"]
    assert openings(manifests, "ingress") == {
        ("gateway", "hearts-ingress", gateway),
        ("table", "hearts-ingress", table),
        ("table", "gateway", table),
        ("scoring", "table", scoring),
        *((name, "hearts-monitoring", port_in(given["table"].monitor_listen)) for name in given),
    }
    assert openings(manifests, "egress") == {
        ("gateway", "table", table),
        ("table", "scoring", scoring),
        *((name, "anywhere", 443) for name in ("table", "scoring")),
        *((name, "anywhere", 53) for name in given),
        *((name, "anywhere", 5432) for name in given if hasattr(given[name], "database_url")),
        *((name, "anywhere", 4222) for name in given if hasattr(given[name], "nats_url")),
    }


@only_production
@pytest.mark.parametrize(
    ("server", "port", "url"), [("postgres", 5432, "database_url"), ("nats", 4222, "nats_url")]
)
def test_a_server_lets_in_just_the_pods_that_use_it(manifests, server, port, url):
    let_in = {
        (name, opened["port"])
        for rule in named(manifests, f"hearts-{server}", "NetworkPolicy")["spec"]["ingress"]
        for peer in rule["from"]
        if "podSelector" in peer
        for name in selected(manifests, peer["podSelector"])
        for opened in rule["ports"]
    }
    assert let_in == {(name, port) for name in SETTINGS if url in SETTINGS[name].model_fields}


@only_production
def test_the_databases_url_comes_from_the_secret_that_cloudnativepg_makes(manifests):
    [cluster] = every(manifests, "Cluster")
    sources = [
        variable["valueFrom"]["secretKeyRef"]
        for name in SETTINGS
        for variable in container(manifests, name)["env"]
        if variable["name"] == "HEARTS_DATABASE_URL"
    ]
    assert sources == 4 * [{"name": f"{cluster['metadata']['name']}-app", "key": "uri"}]


@only_production
def test_keda_is_sent_to_the_monitoring_port_of_the_headless_service(manifests):
    given = {
        each["parameter"]: named(manifests, each["name"], "ConfigMap")["data"][each["key"]]
        for each in named(manifests, "hearts-nats", "TriggerAuthentication")["spec"]["configMapTargetRef"]
    }
    service = named(
        manifests, named(manifests, "hearts-nats", "StatefulSet")["spec"]["serviceName"], "Service"
    )
    [port] = [each["port"] for each in service["spec"]["ports"] if each["targetPort"] == "http"]

    assert service["spec"]["clusterIP"] == "None"
    assert given["natsServerMonitoringEndpoint"] == "{name}.{namespace}.svc:{port}".format(
        **service["metadata"], port=port
    )


@with_keda
async def test_keda_scales_the_bots_on_the_queues_that_they_take_from(manifests, servers):
    scaling = named(manifests, "hearts-bot", "ScaledObject")["spec"]
    bot = settings_of(manifests, "bot").model_copy(update={"nats_url": SecretStr(servers.nats_url)})
    async with connected_bus(bot) as bus:
        await jobs.MoveQueues.opened(bus)
        await jobs.JobQueue.opened(bus, jobs.REVIEWS)
        jetstream = bus.client.jetstream()
        queues = {
            (stream.config.name, consumer.name)
            for stream in await jetstream.streams_info()
            for consumer in await jetstream.consumers_info(stream.config.name)
            if stream.config.name.startswith(f"{bus.prefix}-")
        }

    assert {
        (each["metadata"]["stream"], each["metadata"]["consumer"]) for each in scaling["triggers"]
    } == queues
    assert "replicas" not in named(manifests, scaling["scaleTargetRef"]["name"], "Deployment")["spec"]
    assert scaling["minReplicaCount"] > 0
    for trigger in scaling["triggers"]:
        assert named(manifests, trigger["authenticationRef"]["name"], "TriggerAuthentication")
