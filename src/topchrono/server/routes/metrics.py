"""Prometheus metrics, for `--metrics`. They are read off the hub when asked for, so a move pays nothing."""

from collections.abc import Iterator

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from topchrono.server import http
from topchrono.server.hub import Hub


class _OfTheHub(Collector):
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    def collect(self) -> Iterator[Metric]:
        rooms = self._hub.rooms.values()
        yield GaugeMetricFamily("topchrono_rooms", "Rooms with a device on this process", len(rooms))
        devices = sum(len(live.audience.listeners) for live in rooms)
        yield GaugeMetricFamily("topchrono_devices", "Devices on this process", devices)
        yield CounterMetricFamily("topchrono_moves", "Devices' moves stored", self._hub.moves)


async def metrics(request: Request) -> Response:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_OfTheHub(http.site(request).hub))
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


ROUTES = [Route("/metrics", metrics)]
