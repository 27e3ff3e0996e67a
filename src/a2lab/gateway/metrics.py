"""What the gateway counts, for Prometheus."""

from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        requests = Counter(
            "a2lab_gateway_requests", "Requests that have ended.", ["operation", "outcome"], registry=self.registry
        )
        self.requests = cache(requests.labels)
        self.objections = Counter(
            "a2lab_gateway_objections", "Replies to which a guard objected.", ["guard"], registry=self.registry
        )
        self.check_seconds = Histogram(
            "a2lab_gateway_check_seconds", "The guards' time for a whole reply.", registry=self.registry
        )
        self.open_requests = Gauge("a2lab_gateway_open_requests", "Streams included.", registry=self.registry)
        self.open_contexts = Gauge("a2lab_gateway_open_contexts", "Contexts in memory.", registry=self.registry)
        self.unaudited = Gauge("a2lab_gateway_unaudited_runs", "Runs that await their audit.", registry=self.registry)
