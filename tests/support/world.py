"""Real runtimes and sessions in this process, with a pretend clock, network and store."""

import random

import msgspec

from tests.support.faulty_store import Disk, FaultyStore
from tests.support.patches import merge
from tests.support.timeline import Machine, Timeline
from topchrono.runtime.environment import Environment
from topchrono.runtime.heartbeat import StoredHeartbeat
from topchrono.runtime.runtime import Runtime
from topchrono.runtime.session import Session
from topchrono.runtime.words import WordLoader
from topchrono.server.limits import Quotas, SocketQuotas

NAMES = ("Ana", "Ben", "Cleo", "Dan", "Eve", "Fred")


def new_runtime(store, clock, seed, build=""):
    """Words load on first use, where the server uses a thread that no seed could order."""
    rng = random.Random(seed)
    return Runtime(Environment(store, clock, StoredHeartbeat(store, clock, rng), WordLoader(), rng), build)


class Process:
    def __init__(self, world, skew=0, build="one"):
        self.machine = Machine(world.timeline, skew)
        self.store = FaultyStore(world.disk, self.machine)
        self.runtime = new_runtime(self.store, self.machine, world.rng.getrandbits(64), build)
        self.quotas = Quotas(1000)
        self.links = []
        self.machine.finish(self.runtime.start())

    def kill(self):
        self.machine.kill()
        for link in self.links:
            link.to_phone(link.phone.lost, link)


class World:
    def __init__(self, seed=0, processes=1):
        self.rng = random.Random(seed)
        self.timeline = Timeline()
        self.wait = self.timeline.wait
        self.disk = Disk(self.timeline, shared=processes > 1)
        self.latency = lambda: 0
        self.processes = [Process(self) for _ in range(processes)]

    @property
    def process(self):
        return self.processes[0]

    def restart(self, index=0, *, after=0, **options):
        self.processes[index].kill()
        self.wait(after)
        self.processes[index] = Process(self, **options)

    def close(self):
        for process in self.processes:
            process.machine.kill()

    def create(self, game="chrono-mots", lang="en"):
        return self.process.machine.finish(self.process.runtime.room_service.create(game, lang))

    def join(self, code, token="", **options):
        return Phone(self, code, token).connect(**options)

    def table(self, game="chrono-mots", players=3, *, names=NAMES, lang="en", **settings):
        """A phone for each player. The first is the host's."""
        code, token = self.create(game, lang)
        phones = [self.join(code, token), *(self.join(code) for _ in range(players - 1))]
        for phone, name in zip(phones, names, strict=False):
            phone.play("sit", name=name)
        if settings:
            phones[0].play("set", **settings)
        return phones


class Link:
    """One socket. Like TCP, it keeps the order each way; once `cut`, it carries nothing and says nothing."""

    def __init__(self, phone, process, address):
        self.phone, self.process, self.world = phone, process, phone.world
        self.cut = self.deaf = False  # deaf: only the way back is cut
        self.closed = False
        self._up = self._down = 0
        process.links.append(self)
        self.session = Session(process.runtime, self, SocketQuotas(process.quotas, address))
        if process.machine.dead:
            self.to_phone(phone.lost, self)

    def to_server(self, callback, *args):
        if not self.cut:
            self._up = max(self._up, self.world.timeline.now + self.world.latency())
            self.world.timeline.at(self._up, lambda: self.process.machine.run(callback, *args))

    def to_phone(self, callback, *args):
        if not self.cut and not self.deaf:
            self._down = max(self._down, self.world.timeline.now + self.world.latency())
            self.world.timeline.at(self._down, lambda: callback(*args))

    def stall(self, ms):
        """What is sent from now on arrives late: after what a newer socket carries, perhaps."""
        self._up = max(self._up, self.world.timeline.now + ms)

    # The session's `Transport`

    def send(self, *messages):
        for message in messages:
            self.phone.overhear(self, message)
            self.to_phone(self.phone.receive, self, message)

    def ping(self, *messages):
        self.send(*messages)
        self.to_phone(self.to_server, self.session.heard)

    def close(self):
        self.closed = True
        self.to_phone(self.phone.lost, self)


class Phone:
    """Does what docs/protocol.md asks of a client."""

    def __init__(self, world, code, token=""):
        self.world, self.code, self.token = world, code, token
        self.link = self.bye = self.welcome = None
        self.view = {}
        self.raw = []  # all that was sent to it, whether it arrived or not
        self.unanswered, self.answers = {}, {}
        self.last_id = 0

    def connect(self, *args, **options):
        self.open(*args, **options)
        self.world.wait()
        return self

    def open(self, process=0, ticket="", address="192.0.2.1", **hello):
        """Opens a new socket, and leaves the old one as it is."""
        self.link = Link(self, self.world.processes[process], address)
        self.bye = self.welcome = None
        self.send(
            {"type": "hello", "protocol": 1, "room": self.code, "token": self.token, "ticket": ticket} | hello
        )

    def close(self):
        link, self.link = self.link, None
        if link:
            link.to_server(link.session.closed)
        self.world.wait()

    def vanish(self):
        self.link.cut, self.link = True, None

    def send(self, message):
        if self.link:
            data = message if isinstance(message, bytes) else msgspec.json.encode(message)
            self.link.to_server(self.link.session.receive, data)

    def post(self, name, /, about=None, **fields):
        self.last_id += 1
        about = self.view["about"] if about is None else about
        message = {"type": "move", "id": self.last_id, "about": about, "move": {"type": name, **fields}}
        self.unanswered[self.last_id] = message
        if self.welcome:
            self.send(message)
        return message

    def move(self, name, /, **fields):
        """Returns "done", or the refusal's code. A little time passes, as between two taps."""
        number = self.post(name, **fields)["id"]
        self.world.wait(40)
        return self.answers.get(number)

    def play(self, name, /, **fields):
        answer = self.move(name, **fields)
        assert answer == "done", (name, answer)

    # From the link

    def overhear(self, link, raw):
        self.raw.append(raw)

    def receive(self, link, raw):
        if link is not self.link:
            return
        message = msgspec.json.decode(raw)
        if message["type"] == "view":
            self.view = merge(dict(self.view), message)
        elif message["type"] == "welcome":
            self.welcome, self.token = message, message["token"]
            self.last_id = max(self.last_id, message["last_move"])
            for again in self.unanswered.values():
                self.send(again)
        elif message["type"] == "bye":
            self.bye = message["code"]
        elif message["type"] in ("done", "refused"):
            self.answered(message["id"], message.get("code", "done"))

    def answered(self, number, answer):
        self.unanswered.pop(number, None)
        self.answers[number] = answer

    def lost(self, link):
        if link is self.link:
            self.link = self.welcome = None

    # What it shows

    @property
    def room(self):
        return self.view["room"]

    @property
    def you(self):
        return self.view["you"]

    @property
    def match(self):
        return self.view["match"]

    @property
    def device(self):
        return self.you["device"]

    @property
    def seat(self):
        return self.you["seats"][0]

    @property
    def stored(self):
        return self.world.disk.room(self.code)
