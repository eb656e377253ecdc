"""One room's evening, decided by a seed: play, faults of every kind, a calm, and then the checks."""

import logging
from collections import Counter

from tests.support.secrets import leaks
from tests.support.simulation import checks, players
from tests.support.world import NAMES, Phone, Process, World

STEPS = 90
VARIANTS = [{}, {}, {"free_clues": True}, {"sides": 2}, {"backs": True, "rounds": 3, "fair_turns": True}]
CALM_MS = 17_000  # long enough for a dead socket to be noticed


class Player(Phone):
    """A page that comes back by itself, and whose every incoming byte is searched for secrets."""

    def __init__(self, run, token=""):
        super().__init__(run, run.code, token)
        self.sent = {}  # the moves that have an answer, by id
        self.spare_copies = set()  # ids sent twice on one socket, until the second is answered
        self._retry = None

    def overhear(self, link, raw):
        if raw.startswith(b'{"type":"view"') and link.session._listener:
            version = int(raw[19 : raw.index(b",", 19)])
            room, device = self.world.disk.room(self.code, version), link.session._listener.device
            tokens = [phone.token for phone in self.world.phones if phone is not self]
            self.world.leaked += leaks(room, device, raw, tokens)
            self.world.tally["views"] += 1

    def answered(self, number, answer):
        assert answer == "done" or self.answers.get(number) != "done", "a stored move was called refused"
        if number in self.unanswered:
            self.sent[number] = self.unanswered[number]
        else:
            self.spare_copies.discard(number)
        super().answered(number, answer)

    def lost(self, link):
        if link is self.link:
            super().lost(link)
            self.come_back(500)

    def come_back(self, ms):
        if self._retry:
            self._retry.cancel()
        self._retry = self.world.timeline.at(self.world.timeline.now + ms, self._reconnect)

    def _reconnect(self):
        self.open(self.world.rng.randrange(len(self.world.processes)), patches=bool(self.last_id % 2))


class Errors(logging.Handler):
    def __init__(self):
        super().__init__()
        self.seen = []

    def emit(self, record):
        if record.exc_info:
            self.seen.append(self.format(record))


class Run(World):
    def __init__(self, seed):
        super().__init__(seed, processes=1 + seed % 2)
        self.game = ("chrono-mots", "time-no-time")[seed // 2 % 2]
        self.code, token = self.create(self.game, self.rng.choice(["en", "fr"]))
        self.tally, self.leaked, self.crashes = Counter(), [], []
        self.troubled_until = 0
        self.with_needs = self.game == "time-no-time" and seed % 3 > 0
        self.phones = [Player(self, token), *(Player(self) for _ in range(self.rng.randint(1, 3)))]

    def set_up(self):
        rng, host = self.rng, self.phones[0]
        for phone, name in zip(self.phones, NAMES, strict=False):
            phone.connect(rng.randrange(len(self.processes))).play("sit", name=name)
        self.phones.append(Player(self).connect())  # a table screen
        host.play("set", typed=rng.random() < 0.4, many_blanks=True)
        host.play("options", game="chrono-mots", options={"seconds": 20, **rng.choice(VARIANTS)})
        host.play("options", game="time-no-time", options={"limit": rng.randint(1, 2)})
        for phone in self.phones[:-1] if self.with_needs else ():
            for need in rng.sample(players.NEEDS, rng.randint(0, 3)):
                phone.play("set-need", seat=phone.seat, need=need, on=True)
        if self.game == "chrono-mots" and rng.random() < 0.1:
            host.play("add-bot")
        self.latency = lambda: int(rng.random() ** 6 * 400)
        self.disk.delay = lambda: int(rng.random() ** 8 * 40)

    def tap(self):
        rng = self.rng
        showing = [phone for phone in self.phones if phone.view and len(phone.unanswered) < 4]
        waited_for = [phone for phone in showing if players.is_up(phone.view)]
        pool = waited_for if waited_for and rng.random() < 0.7 else showing
        for phone in rng.sample(pool, min(len(pool), 1 + (rng.random() < 0.2))):  # two at once, at times
            move = players.next_move(phone.view, rng)
            if self.with_needs and rng.random() < 0.1:
                move = players.change_a_need(phone.view, rng)
            name = move.pop("type")
            message = phone.post(name, **move)
            if rng.random() < 0.1 and phone.welcome:
                self.tally["repeats"] += 1
                phone.spare_copies.add(message["id"])
                phone.send(message)
            elif rng.random() < 0.1 and name in checks.ADVANCING:
                self.tally["double taps"] += 1
                phone.post(name, **move)

    def trouble_a_phone(self):
        rng, phone = self.rng, self.rng.choice(self.phones)
        if phone.link is None:
            return
        kind = rng.choice(["drops", "dead sockets", "lost answers", "late sockets"])
        self.tally[kind] += 1
        link = phone.link
        if kind == "drops":
            phone.close()
        elif kind == "dead sockets":
            phone.vanish()
        elif kind == "lost answers":
            link.deaf = True
        else:
            link.stall(rng.randint(500, 6000))
        phone.come_back(rng.choice([100, 1500, 3000, 12_000]))

    def trouble_the_server(self):
        rng, now = self.rng, self.timeline.now
        index = rng.randrange(len(self.processes))
        process, length = self.processes[index], rng.choice([100, 800, 3000, 7000])
        if process.machine.dead:
            return
        kind = rng.choice(["kills", "kills", "sleeps", "store failures"])
        self.tally[kind] += 1
        if kind == "kills":
            room = self.disk.room(self.code)
            # If no device has come since the last crash, the round still stands where that one left it.
            calm = now > self.troubled_until and room.code in process.runtime.rooms
            if not self.disk.shared and room.match and room.match.running and calm:
                self.crashes.append((room.version, room.match.time(process.machine.now())))
            process.kill()
            skew = rng.randint(-3_600_000, 3_600_000)  # the calendar may be anywhere by then
            self.timeline.at(now + length, lambda: self.processes.__setitem__(index, Process(self, skew)))
        elif kind == "sleeps":
            process.machine.sleep(length)
        else:
            victim = rng.choice([self.disk, process.store])
            victim.fault = rng.choice(["full", "down", "mute"] if self.disk.shared else ["full", "down"])
            self.timeline.at(now + length, lambda: setattr(victim, "fault", ""))
        self.troubled_until = max(self.troubled_until, now + length + 3000)

    def play(self):
        rng = self.rng
        self.set_up()
        for _ in range(STEPS):
            self.tap()
            self.wait(rng.choice([0, 3, 20]))  # so that faults strike in the middle of a move
            chance = rng.random()
            if chance < 0.1:
                self.trouble_a_phone()
            elif chance < 0.14:
                self.trouble_the_server()
            self.wait(rng.choice([0, 100, 500, 500, 900, 4000]))
        self.wait(CALM_MS)
        self.latency = self.disk.delay = lambda: 0
        self.wait(CALM_MS)
        self.tap()  # all must see it at once, with no timer to make up for lost news
        self.wait()


def simulate(seed):
    """Returns a count of what happened. Raises AssertionError if a promise was broken."""
    errors, log = Errors(), logging.getLogger("topchrono")
    log.addHandler(errors)
    log.propagate = False
    run = Run(seed)
    try:
        run.play()
        assert not errors.seen, errors.seen[0]
        assert not run.leaked, f"a secret leaked: {run.leaked[:3]}"
        for check in checks.ALL:
            check(run)
    finally:
        run.close()
        log.removeHandler(errors)
        log.propagate = True
    answers = [answer for phone in run.phones for answer in phone.answers.values()]
    run.tally.update("acknowledged" if answer == "done" else "refused" for answer in answers)
    run.tally.update({"crashes timed": len(run.crashes), "games": run.disk.room(run.code).matches})
    return run.tally
