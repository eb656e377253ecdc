"""When Topchrono's page pings. A browser test holds this to `web/net/link.js`."""

from dataclasses import dataclass

QUIET_WATCHED_S, QUIET_WAITING_S = 1.2, 12
WATCHED_S = 3  # after a move of its own
DRIFT_S = 300  # a clock that was set longer ago is set again when a round begins


@dataclass
class Page:
    heard_at: float
    pinged_at: float
    in_a_round: bool = False
    watched_until: float = 0
    asking: bool = False

    def pings(self, now: float) -> None:
        self.asking, self.pinged_at = True, now

    def moves(self, now: float) -> None:
        self.asking, self.watched_until = True, now + WATCHED_S

    def hears(self, now: float, message: bytes) -> bool:
        """Whether it pings at once, to set its clock."""
        self.heard_at, was_in_a_round = now, self.in_a_round
        if b'"match":' in message:
            self.in_a_round = b'"phase":"playing"' in message and b'"pause":' not in message
        self.asking = self.in_a_round and not was_in_a_round and now - self.pinged_at > DRIFT_S
        return self.asking

    @property
    def pings_at(self) -> float | None:
        """Unless it hears something first."""
        if self.asking:
            return None
        soon = self.heard_at + QUIET_WATCHED_S
        return soon if self.in_a_round or soon < self.watched_until else self.heard_at + QUIET_WAITING_S
