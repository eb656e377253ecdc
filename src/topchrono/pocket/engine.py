"""Runs rooms for the page of one browser: connections and calls come in from its worker."""

import logging
import random

from topchrono.games.protocol import Illegal
from topchrono.pocket.browser import Browser
from topchrono.pocket.routes import Call, Routes
from topchrono.pocket.store import BrowserStore
from topchrono.pocket.words import BundledWordLoader
from topchrono.runtime import messages
from topchrono.runtime.clock import Clock
from topchrono.runtime.environment import Environment
from topchrono.runtime.heartbeat import StoredHeartbeat
from topchrono.runtime.refusals import REFUSABLE, refusal_of
from topchrono.runtime.registry import RoomRegistry
from topchrono.runtime.runtime import Runtime
from topchrono.runtime.session import Access, Session
from topchrono.runtime.system_clock import SystemClock

log = logging.getLogger(__name__)


class _PageTransport:
    def __init__(self, browser: Browser, sessions: dict[int, Session], number: int) -> None:
        self._browser, self._sessions, self._number = browser, sessions, number

    def send(self, *messages: bytes) -> None:
        for message in messages:
            self._browser.send(self._number, message)

    def ping(self, *messages: bytes) -> None:
        """A worker does not outlive its page, so the page is there."""
        self._sessions[self._number].heard()

    def close(self) -> None:
        self._sessions.pop(self._number, None)


class _RoundHeartbeat(StoredHeartbeat):
    """The pulse gives a round its time back when a tab is killed. Between rounds, the phone's disk rests."""

    rooms: RoomRegistry

    async def _store_pulse(self, name: str, now: int) -> None:
        if self.rooms.has_a_round_running:
            await super()._store_pulse(name, now)


class Engine:
    def __init__(
        self, browser: Browser, clock: Clock | None = None, rng: random.Random | None = None
    ) -> None:
        store, clock, rng = BrowserStore(browser), clock or SystemClock(), rng or random.SystemRandom()
        heartbeat = _RoundHeartbeat(store, clock, rng)
        self.runtime = Runtime(Environment(store, clock, heartbeat, BundledWordLoader(browser), rng))
        heartbeat.rooms = self.runtime.rooms
        self._routes = Routes(self.runtime, store, browser)
        self._browser = browser
        self._sessions: dict[int, Session] = {}

    def connect(self, number: int) -> None:
        transport = _PageTransport(self._browser, self._sessions, number)
        self._sessions[number] = Session(self.runtime, transport, Access())

    def receive(self, number: int, message: str) -> None:
        if session := self._sessions.get(number):
            session.receive(message.encode(errors="replace"))

    def disconnect(self, number: int) -> None:
        if session := self._sessions.pop(number, None):
            session.closed()

    async def call(self, call: Call) -> tuple[int, bytes]:
        """A status and a body. The page puts a refusal into words, from its key and values."""
        try:
            answer = await self._routes.answer(call)
        except Exception as error:
            if not isinstance(error, REFUSABLE):
                log.exception("A call failed")
            code, key, values = refusal_of(error if isinstance(error, REFUSABLE) else Illegal("error"))
            return 400, messages.encode({"error": code, "key": key, "values": values})
        return 200, answer if isinstance(answer, bytes) else messages.encode(answer)
