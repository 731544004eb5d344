"""The manifests on a real API server, whose controllers create the pods. There is no node to run them."""

import json
import secrets
import subprocess
from contextlib import closing

import pytest
import trustme

from hearts_launcher.ports import LOOPBACK, free_ports
from hearts_launcher.supervision.watchdog import Watchdog
from tests.servers import eventually

CUSTOM_KINDS = {"Cluster": "postgresql.cnpg.io/v1", "ScaledObject": "keda.sh/v1alpha1"}
CUSTOM_KINDS |= {"TriggerAuthentication": "keda.sh/v1alpha1"}
BASE_PODS = {"table": 2, "scoring": 2, "gateway": 2, "bot": 2, "erasures": 1, "migrate": 1}


class Kubectl:
    def __init__(self, program, config):
        self._command = [program, f"--kubeconfig={config}", f"--cache-dir={config.parent / 'cache'}"]

    def run(self, *arguments, given=None):
        return subprocess.run([*self._command, *arguments], input=given, capture_output=True, text=True)

    def apply(self, namespace, manifests):
        """Gives the server's warnings."""
        given = json.dumps({"apiVersion": "v1", "kind": "List", "items": manifests})
        applied = self.run("apply", "-n", namespace, "--validate=strict", "-f", "-", given=given)
        assert applied.returncode == 0, applied.stderr
        return applied.stderr

    def get(self, namespace, kind):
        return json.loads(self.run("get", kind, "-n", namespace, "-o", "json").stdout)["items"]

    def pods(self, namespace):
        return sorted(
            each["metadata"]["labels"]["app.kubernetes.io/name"] for each in self.get(namespace, "pods")
        )

    def refusals(self, namespace):
        return [each["message"] for each in self.get(namespace, "events") if "PodSecurity" in each["message"]]


def definition(kind, api_version):
    """It takes any fields, so a custom kind is not checked here."""
    group, version = api_version.split("/")
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{kind.lower()}s.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": f"{kind.lower()}s"},
            "versions": [{"name": version, "served": True, "storage": True, "schema": schema}],
        },
    }


@pytest.fixture(scope="module")
def kubectl(etcd, kubernetes, tmp_path_factory):
    folder, ports, token = tmp_path_factory.mktemp("kubernetes"), free_ports(), secrets.token_hex(16)
    store, peer, port = f"http://{LOOPBACK}:{next(ports)}", f"http://{LOOPBACK}:{next(ports)}", next(ports)
    ca, key, certificate, tokens, config = (
        folder / name for name in ("ca", "key", "cert", "tokens", "config")
    )
    authority = trustme.CA()
    issued = authority.issue_cert(LOOPBACK)
    authority.cert_pem.write_to_path(ca)
    issued.private_key_pem.write_to_path(key)
    issued.cert_chain_pems[0].write_to_path(certificate)
    tokens.write_text(f"{token},admin,admin,system:masters\n")
    cluster = {"server": f"https://{LOOPBACK}:{port}", "certificate-authority": str(ca)}
    access = {
        "clusters": [{"name": "test", "cluster": cluster}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        "current-context": "test",
    }
    config.write_text(json.dumps(access))
    kubectl = Kubectl(kubernetes / "kubectl", config)

    with closing(Watchdog()) as watchdog:

        def start(program, *options):
            watchdog.spawn([program, *options], {}, folder / f"{program.name}.log", is_server=False)

        start(
            etcd,
            f"--data-dir={folder / 'etcd'}",
            f"--listen-client-urls={store}",
            f"--advertise-client-urls={store}",
            f"--listen-peer-urls={peer}",
            f"--initial-advertise-peer-urls={peer}",
            f"--initial-cluster=default={peer}",
        )
        start(
            kubernetes / "kube-apiserver",
            f"--etcd-servers={store}",
            f"--bind-address={LOOPBACK}",
            f"--advertise-address={LOOPBACK}",
            "--endpoint-reconciler-type=none",  # it would refuse a loopback address
            f"--secure-port={port}",
            f"--tls-cert-file={certificate}",
            f"--tls-private-key-file={key}",
            f"--token-auth-file={tokens}",
            "--authorization-mode=RBAC",
            "--service-account-issuer=test",
            f"--service-account-key-file={key}",
            f"--service-account-signing-key-file={key}",
            "--allow-privileged",  # so that only pod security refuses such a pod
        )
        eventually(lambda: kubectl.run("get", "--raw=/readyz").returncode == 0)
        start(
            kubernetes / "kube-controller-manager",
            f"--kubeconfig={config}",
            "--controllers=deployment,replicaset,statefulset,job,serviceaccount",
            "--leader-elect=false",
            "--secure-port=0",
        )
        kubectl.apply("default", [definition(*each) for each in CUSTOM_KINDS.items()])
        kubectl.run("wait", "--for=condition=Established", "--timeout=90s", "crd", "--all").check_returncode()
        yield kubectl


def moved(manifests, namespace):
    for each in manifests:
        each["metadata"]["name" if each["kind"] == "Namespace" else "namespace"] = namespace
    return manifests


@pytest.fixture
def namespace(kubectl, build):
    """A new one, with the production overlay's labels."""
    name = f"hearts-{secrets.token_hex(4)}"
    kubectl.apply(name, moved([each for each in build("production") if each["kind"] == "Namespace"], name))
    eventually(lambda: kubectl.get(name, "serviceaccounts"))
    return name


@pytest.mark.parametrize(
    ("overlay", "pods"),
    [
        ("base", BASE_PODS),
        ("example", BASE_PODS | {"bot": 1}),  # until KEDA sets the count
        ("production", BASE_PODS | {"bot": 1, "nats": 3}),
    ],
)
def test_every_pod_is_admitted_at_the_restricted_level(kubectl, build, namespace, overlay, pods):
    wanted = sorted(f"hearts-{name}" for name, count in pods.items() for _ in range(count))

    assert "PodSecurity" not in kubectl.apply(namespace, moved(build(overlay), namespace))

    eventually(lambda: kubectl.pods(namespace) == wanted or kubectl.refusals(namespace))
    assert kubectl.refusals(namespace) == []


def test_a_privileged_pod_is_refused(kubectl, build, namespace):
    [job] = [each for each in build("base") if each["kind"] == "Job"]
    [container] = job["spec"]["template"]["spec"]["containers"]
    container["securityContext"] |= {"privileged": True, "allowPrivilegeEscalation": True}

    assert "PodSecurity" in kubectl.apply(namespace, [job])

    eventually(lambda: kubectl.pods(namespace) or kubectl.refusals(namespace))
    assert kubectl.pods(namespace) == []
    assert 'violates PodSecurity "restricted:latest": privileged' in kubectl.refusals(namespace)[0]
