"""The dashboard, the alerts and the manual name only what running services give."""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path

import grpc
import httpx
import promql_parser as promql
import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.integration.cluster import Cluster
from tests.integration.guest import RPCS
from tests.servers import eventually

ROOT = Path(__file__).parents[2]
METRICS_PAGE = (ROOT / "docs/reference/metrics.md").read_text()
MONITORING_PAGE = (ROOT / "docs/operators/monitoring.md").read_text()
PANELS = json.loads((ROOT / "deploy/monitoring/dashboard.json").read_text())["panels"]
[ALERTS] = [
    group["rules"] for group in yaml.safe_load((ROOT / "deploy/monitoring/alerts.yaml").read_text())["groups"]
]
TARGETS = [(panel["title"], target) for panel in PANELS for target in panel.get("targets", [])]
SERVICES = ("table", "bot", "scoring", "gateway")


def scraped(cluster, service):
    url = f"http://{cluster.addresses[f'{service} monitor']}/metrics"
    return list(text_string_to_metric_families(httpx.get(url, trust_env=False, timeout=10).text))


def play_a_little(cluster):
    """A metric with labels is not there until it has counted something."""
    with httpx.Client(base_url=f"http://{cluster.addresses['gateway']}", trust_env=False, timeout=30) as web:
        guest = web.post("/hearts.v1.PlayerService/SignInAsGuest", json={}).raise_for_status().json()
        web.headers["authorization"] = f"Bearer {guest['accessToken']['token']}"
        web.post("/hearts.v1.TableService/CreateGame", json={"requestId": "first"}).raise_for_status()
        web.post("/hearts.v1.ScoringService/GetStatistics", json={}).raise_for_status()
    eventually(lambda: cluster.logged("bot", "chose"))


@pytest.fixture(scope="module")
def families(servers, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.start(*SERVICES)
        play_a_little(cluster)
        return {service: scraped(cluster, service) for service in SERVICES}


@pytest.fixture(scope="module")
def series(families):
    """The values of each label of each metric, with what Prometheus adds as it scrapes."""
    found = defaultdict(lambda: defaultdict(set))
    for service in SERVICES:
        samples = [(sample.name, sample.labels) for each in families[service] for sample in each.samples]
        for name, labels in [*samples, ("up", {})]:
            for label, value in (labels | {"job": f"hearts-{service}", "instance": service}).items():
                found[name][label].add(value)
    for name in ("hearts_calls_total", "hearts_call_seconds_bucket"):
        found[name]["method"] |= RPCS.keys()
    found["hearts_calls_total"]["code"] |= grpc.StatusCode.__members__.keys()
    return {name: dict(labels) for name, labels in found.items()}


def labels_of(node, series) -> set[str]:
    """The labels of a query's result. It fails at any metric, label or value that does not exist."""
    match node:
        case promql.VectorSelector():
            assert node.name in series, f"no metric {node.name}"
            for matcher in node.matchers.matchers:
                values = series[node.name].get(matcher.name, ())
                for choice in matcher.value.split("|"):
                    assert any(re.fullmatch(choice, each) for each in values), f"no {matcher.name} {choice}"
            return set(series[node.name])
        case promql.MatrixSelector():
            return labels_of(node.vector_selector, series)
        case promql.AggregateExpr():
            kept = set(node.modifier.labels if node.modifier else ())
            assert kept <= labels_of(node.expr, series), f"no label among {kept}"
            return kept
        case promql.BinaryExpr():
            return labels_of(node.lhs, series) | labels_of(node.rhs, series)
        case promql.Call():
            return {label for argument in node.args for label in labels_of(argument, series)}
    assert isinstance(node, promql.NumberLiteral)
    return set()


def check(query, series):
    return labels_of(promql.parse(query.replace("$__rate_interval", "1m")), series)


@pytest.mark.parametrize("target", [pytest.param(target, id=title) for title, target in TARGETS])
def test_a_panel_shows_what_exists(series, target):
    if "process_" in target["expr"] and sys.platform != "linux":
        pytest.skip("only Linux gives the metrics of a process")
    assert set(re.findall(r"{{(\w+)}}", target["legendFormat"])) <= check(target["expr"], series)


@pytest.mark.parametrize("alert", ALERTS, ids=lambda alert: alert["alert"])
def test_an_alert_watches_what_exists(series, alert):
    assert set(re.findall(r"\$labels\.(\w+)", str(alert["annotations"]))) <= check(alert["expr"], series)


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ("rate(hearts_calls[1m])", "no metric"),
        ("sum by (level) (hearts_bot_backlog)", "no label"),
        ('hearts_bot_backlog{queue=~"hard|slow"}', "no queue slow"),
        ('hearts_streams{job="hearts-bot"}', "no job"),
    ],
)
def test_a_query_for_what_does_not_exist_is_caught(series, query, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check(query, series)


def test_the_manual_and_the_dashboard_have_every_metric(families):
    given = defaultdict(dict)
    for service in SERVICES:
        for family in families[service]:
            if family.name.startswith("hearts_") and family.samples:
                name = family.name + "_total" * (family.type == "counter")
                given[name][service] = family.samples[0].labels.keys() - {"le"}
    rows = re.findall(r"^\| `(hearts_\w+)` \|(.*?)\| (.*?) \|", METRICS_PAGE, re.MULTILINE)

    assert set(re.findall(r"`(hearts_\w+)`", METRICS_PAGE)) == {name for name, _, _ in rows} == given.keys()
    for name, labels, sources in rows:
        for service in SERVICES if sources == "all" else sources.split(", "):
            assert given[name][service] == set(re.findall(r"\w+", labels))
        assert any(name in target["expr"] for _, target in TARGETS), f"no panel shows {name}"


def test_the_manual_lists_every_alert():
    rows = re.findall(r"^\| `(Hearts\w+)` \|.*\| (\w+) \| (\w+) \|$", MONITORING_PAGE, re.MULTILINE)
    assert rows == [(alert["alert"], alert["for"], alert["labels"]["severity"]) for alert in ALERTS]
