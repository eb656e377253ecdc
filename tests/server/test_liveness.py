from types import SimpleNamespace

from tests.support.timeline import Machine, Timeline
from topchrono.runtime.liveness import check_connections


def test_many_rooms_are_each_checked_once_a_second_but_not_all_at_once():
    clock, checks = Machine(Timeline()), []

    def room(code):
        line = SimpleNamespace(check_alive=lambda now, closely: checks.append((code, now % 1000)) or now)
        audience = SimpleNamespace(listeners={1: SimpleNamespace(connection=line, device=1)}, check_at=0)
        return SimpleNamespace(code=code, version=0, audience=audience)

    rooms = [room(str(code)) for code in range(300)]
    for _ in range(2):
        check_connections(rooms, clock, 1000)
        clock.timeline.wait(1000)
    assert sorted(code for code, _ in checks[:300]) == sorted(one.code for one in rooms)
    assert checks[:300] == checks[300:]
    assert len({instant for _, instant in checks}) == 3
