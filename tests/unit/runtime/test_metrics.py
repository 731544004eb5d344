from random import Random

from prometheus_client import CollectorRegistry, Counter, Histogram

from hearts_runtime.telemetry.metrics import SECONDS, Calls


def samples(registry):
    return {
        (sample.name, *sorted(sample.labels.items())): sample.value
        for family in registry.collect()
        for sample in family.samples
        if not sample.name.endswith("_created")
    }


def test_calls_are_counted_as_the_librarys_own_counters_would(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    chance, ours, plain = Random(1), CollectorRegistry(), CollectorRegistry()
    ours.register(calls := Calls())
    ended = Counter("hearts_calls", "", ["method", "code"], registry=plain)
    took = Histogram("hearts_call_seconds", "", ["method"], buckets=SECONDS, registry=plain)

    for _ in range(500):
        method, code = chance.choice(["PlayCard", "Hint"]), chance.choice(["OK", "UNAVAILABLE"])
        seconds = chance.choice([None, 0, 99, *SECONDS, chance.expovariate(10)])
        calls.count(method, code, None if seconds is None else -seconds)
        ended.labels(method, code).inc()
        if seconds is not None:
            took.labels(method).observe(seconds)

    assert samples(ours) == samples(plain)
