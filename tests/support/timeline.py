"""Time that only moves when a test says so, and an event loop for each pretend process."""

import asyncio
import contextvars
import heapq
import itertools
from collections import deque


class Event:
    __slots__ = ("callback",)

    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class Timeline:
    def __init__(self):
        self.now = 1_000_000_000
        self._events = []
        self._order = itertools.count()

    def at(self, when, callback):
        event = Event(callback)
        heapq.heappush(self._events, (max(when, self.now), next(self._order), event))
        return event

    def wait(self, ms=0):
        end, events = self.now + ms, self._events
        while events and events[0][0] <= end:
            self.now, _, event = heapq.heappop(events)
            if event.callback:
                event.callback()
        self.now = end


class Machine(asyncio.AbstractEventLoop):
    """One process's event loop and its clock. It can sleep, and it can be killed between any two steps."""

    def __init__(self, timeline, skew=0):
        self.timeline = timeline
        self.dead = False
        self._skew = skew
        self._ready = deque()
        self._asleep = None  # what came in meanwhile
        self._tasks = set()

    # The server's `Clock`

    def now(self):
        return self.timeline.now + self._skew

    def set(self, now):
        self._skew = now - self.timeline.now

    def call_at(self, when, callback):
        return self.later(max(when - self.now(), 1), callback)

    # For tests

    def later(self, ms, callback):
        event = Event(callback)
        self.timeline.at(self.timeline.now + ms, lambda: event.callback and self.run(_fire, event))
        return event

    def run(self, callback, *args):
        """Calls it inside the process, and then all that it sets going."""
        if self._asleep is not None:
            self._asleep.append((callback, args))
        elif not self.dead:
            outer = asyncio._get_running_loop()
            asyncio._set_running_loop(self)
            try:
                callback(*args)
                while self._ready:
                    context, callback, args = self._ready.popleft()
                    context.run(callback, *args)
            finally:
                asyncio._set_running_loop(outer)

    def finish(self, work):
        """The result of a coroutine, however much time it takes."""
        task = self.create_task(work)
        self.run(lambda: None)
        while not task.done():
            self.timeline.wait(1)
        return task.result()

    def pause(self, ms):
        future = self.create_future()
        self.later(ms, lambda: future.done() or future.set_result(None))
        return future

    def sleep(self, ms):
        if self._asleep is None:
            self._asleep = []
            self.timeline.at(self.timeline.now + ms, self._wake)

    def _wake(self):
        missed, self._asleep = self._asleep, None
        for callback, args in missed:
            self.run(callback, *args)

    def kill(self):
        self.dead = True
        for task in self._tasks:
            task.get_coro().close()

    # What asyncio asks of a loop

    def call_soon(self, callback, *args, context=None):
        self._ready.append((context or contextvars.copy_context(), callback, args))

    def create_future(self):
        return asyncio.Future(loop=self)

    def create_task(self, work, **options):
        task = asyncio.Task(work, loop=self, **options)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def get_debug(self):
        return False

    def call_exception_handler(self, context):
        if not self.dead:
            raise AssertionError(context)


def _fire(event):
    if event.callback:
        event.callback()
