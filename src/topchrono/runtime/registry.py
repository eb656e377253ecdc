"""The rooms that this process has in memory: those with a device connected to it."""

from topchrono.runtime import jobs
from topchrono.runtime.environment import Environment
from topchrono.runtime.live_room import LiveRoom


class RoomRegistry(dict[str, LiveRoom]):
    def __init__(self, env: Environment) -> None:
        self._env = env

    def open(self, code: str) -> LiveRoom:
        if code not in self:
            self[code] = LiveRoom(self._env, code, on_empty=self._forget)
        return self[code]

    def _forget(self, live: LiveRoom) -> None:
        if self.get(live.code) is live:
            del self[live.code]
            self._env.store.unwatch(live.code)

    @property
    def loaded(self) -> list[LiveRoom]:
        return [live for live in self.values() if live.version]

    @property
    def has_a_game_on(self) -> bool:
        matches = (live.room.match for live in self.values() if live.version)
        return any(match and match.state.phase != "over" for match in matches)

    @property
    def has_a_round_running(self) -> bool:
        return any(live.room.match and live.room.match.running for live in self.loaded)

    def changed_elsewhere(self, code: str | None, version: int) -> None:
        """Another process has stored this version of a room; with no code, any room may have changed."""
        if code is None:
            for live in self.values():
                live.catch_up_soon(reload=True)
        elif code in self and version > self[code].version:
            self[code].catch_up_soon(reload=True)

    def pack_changed(self, pack_id: str) -> None:
        for live in self.loaded:
            if any(pack.id == pack_id for pack in live.room.party.packs.values()):
                live.add(jobs.FollowPacks())

    def process_renamed(self) -> None:
        for live in self.values():
            live.catch_up_soon(check_presence=True, reload=self._env.store.shared)

    async def notice_gone_processes(self) -> None:
        loaded = self.loaded
        used = [{device.server for device in live.room.party.devices} for live in loaded]
        gone = await self._env.heartbeat.gone_among(set().union(*used), ask_again=True)
        for live, names in zip(loaded, used, strict=True):
            if not names.isdisjoint(gone) and self.get(live.code) is live:
                live.catch_up_soon(check_presence=True)
