// Runs the page's link on a pretend clock and socket. Gives the times of all that it did.
// An event is [time, what]: a message from the server, "move", "cut" (the line dies in silence), or an event's name.
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
async function runLink({ events, until, trip }) {
  const { SocketLink } = await import(new URL("net/link.js", document.querySelector("script").src));
  const did = { ping: [], move: [], hello: [], probe: [], offline: [], timer: [] };
  const timers = new Map();
  let [now, lastTimer, cut, socket] = [1, 0, false, null];
  const at = (when, work) => timers.set(++lastTimer, { when, work }) && lastTimer;
  const hear = (message) => cut || socket.onmessage({ data: JSON.stringify({ now: 0, ...message }) });
  const { build } = document.documentElement.dataset;
  const answers = {
    hello: () => ({ type: "welcome", token: "secret", last_move: 0, build }),
    ping: ({ t }) => ({ type: "pong", t }),
    move: ({ id }) => ({ type: "done", id }),
  };
  const standIns = {
    performance: { now: () => now },
    setTimeout: (work, delay = 0) => at(now + delay, () => [did.timer.push(now), work()]),
    clearTimeout: (id) => timers.delete(id),
    fetch: (_, { method }) => new Promise(() => method === "HEAD" && did.probe.push(now)),
    WebSocket: class {
      constructor() {
        socket = this;
        at(now, () => this.onopen());
      }
      send(text) {
        const message = JSON.parse(text);
        did[message.type].push(now);
        at(now + trip, () => hear(answers[message.type](message)));
      }
      close() {}
    },
  };
  // Nothing below waits, so no real timer and no real message can come in between.
  const real = Object.fromEntries(Object.keys(standIns).map((name) => [name, window[name]]));
  Object.assign(window, standIns);
  const link = new SocketLink("WXYZ", "", { view() {}, status: () => link.online || did.offline.push(now) });
  for (const [when, what] of events) {
    at(when, () => {
      if (what === "cut") cut = true;
      else if (what === "move") link.send({ type: "found" }, "");
      else if (typeof what === "string") dispatchEvent(new Event(what));
      else hear(what);
    });
  }
  while (timers.size) {
    const [id, next] = [...timers].reduce((first, one) => (one[1].when < first[1].when ? one : first));
    if (next.when > until) break;
    timers.delete(id);
    now = next.when;
    next.work();
  }
  link.close();
  Object.assign(window, real);
  return did;
}
