// The link to a room on a server. It notices silence, dials again without dropping the old socket, and sends again
// the moves that got no answer. docs/protocol.md says why that is safe.

import { retryFailed } from "../lib/files.js";
import { recall, remember } from "../lib/memory.js";
import { toast } from "../lib/notices.js";
import { addressOf } from "../lib/route.js";
import { t } from "../lib/text.js";
import { ServerClock } from "./clock.js";
import { reloadForUpgrade, upToDate } from "./upgrade.js";

const PROTOCOL = 1;
const WISHES = { keep_alive: true, patches: true };
// The silence before a ping. The server speaks sooner by itself, so a sound line needs none.
const QUIET_MS = { watched: 1200, waiting: 12_000 };
const WATCHED_MS = 3000; // after a move, a tap or a waking, as in a running round
const DRIFT_MS = 300_000; // a clock that was set longer ago is set again when a round begins
const CHECK_MS = 100; // while a question is unanswered
const SUSPECT_MS = 600; // unanswered: look for another way in
const AWAY_MS = 2000; // unanswered: say so
const PROBE_MS = 500;
const DIAL_MS = 2000; // for a socket to open, times the number of tries
// Failures in a row before the page names the cause. After twice as many, a newcomer's page stops trying.
const FAILURES = { blocked: 3, unreachable: 12 };
const PASSING = ["restarting", "silent", "storage", "too-many-codes"];

/** @typedef {import("./interfaces.js").Move} Move */
/** @typedef {import("./interfaces.js").Verdict} Verdict */
/** @typedef {{ id: number, about: string, move: Move, settle: (verdict: Verdict) => void }} Sent */
/** @typedef {import("./interfaces.js").LinkHandlers} Handlers */
/** @typedef {import("../room/views.js").Update} Update */

export class SocketLink {
  clock = new ServerClock();
  /** @type {Sent[]} */
  pending = [];
  online = false;
  /** Why it is down: the code of the server's last bye, or "blocked" or "unreachable". */
  trouble = "";
  /** Sockets that brought nothing though plain requests were answered, and requests that were not. */
  failures = { blocked: 0, unreachable: 0 };
  welcomes = 0;
  /** @type {WebSocket | undefined} */
  socket;
  /** @type {WebSocket | undefined} */
  dialling;
  lastId = 0;
  tries = 0;
  probes = 0;
  heardAt = 0;
  askedAt = 0;
  pingedAt = 0;
  dialledAt = 0;
  probedAt = 0;
  watchedUntil = 0;
  /** @type {Update["match"]} */
  match;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;
  closed = false;

  /** @param {string} code @param {string} ticket @param {Handlers} handlers */
  constructor(code, ticket, handlers) {
    this.code = code;
    this.ticket = ticket;
    this.handlers = handlers;
    this.listening = new AbortController();
    const { signal } = this.listening;
    for (const type of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => this.woken(), { signal });
    }
    // Someone who hears that the round has begun, and sees nothing, touches the screen.
    addEventListener("pointerup", () => this.watchClosely(), { signal });
    this.dial();
    this.planWatch();
  }

  /** @param {Move} move @param {string} about @returns {Promise<Verdict>} */
  send(move, about) {
    return new Promise((settle) => {
      const sent = { id: ++this.lastId, about, move, settle };
      this.pending.push(sent);
      this.ask({ type: "move", id: sent.id, about, move });
      this.watchClosely();
    });
  }

  close() {
    this.closed = true;
    clearTimeout(this.timer);
    this.listening.abort();
    this.socket?.close();
    this.dialling?.close();
  }

  /** @param {object} message */
  ask(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (this.askedAt) return;
    this.askedAt = performance.now();
    this.planWatch();
  }

  ping() {
    this.pingedAt = performance.now();
    this.ask({ type: "ping", t: this.clock.pageTime() });
  }

  /** For how long the server has left a question unanswered. */
  get silence() {
    return !this.socket ? Number.POSITIVE_INFINITY : this.askedAt && performance.now() - this.askedAt;
  }

  woken() {
    this.ping();
    this.watchClosely();
  }

  watchClosely() {
    this.watchedUntil = performance.now() + WATCHED_MS;
    if (this.socket && !this.askedAt) this.planWatch();
  }

  /** When to ping, unless the server speaks first. */
  get pingAt() {
    const soon = this.heardAt + QUIET_MS.watched;
    return this.inARound || soon < this.watchedUntil ? soon : this.heardAt + QUIET_MS.waiting;
  }

  /** The link's one timer. On a sound line, each message puts it off, and it never rings. */
  planWatch() {
    clearTimeout(this.timer);
    const unanswered = !this.socket || this.askedAt;
    if (this.closed || (document.hidden && !unanswered)) return;
    const delay = unanswered ? CHECK_MS : Math.max(this.pingAt - performance.now(), CHECK_MS);
    this.timer = setTimeout(() => this.watch(), delay);
  }

  watch() {
    const now = performance.now();
    if (!this.askedAt && now >= this.pingAt && !document.hidden) this.ping();
    const slowly = this.trouble === "too-many-codes" || this.failures.blocked >= 2 * FAILURES.blocked;
    const due = now - this.probedAt > (slowly ? 10 * PROBE_MS : PROBE_MS) && this.probes < 4;
    if (this.silence > SUSPECT_MS && due && !this.gaveUp) this.probe();
    this.setOnline(this.silence < AWAY_MS);
    this.planWatch();
  }

  /** A device that has a place in the room never gives up. */
  get gaveUp() {
    const { blocked, unreachable } = this.failures;
    const enough = blocked >= 2 * FAILURES.blocked || unreachable >= 2 * FAILURES.unreachable;
    return enough && !recall(`token.${this.code}`, "");
  }

  /** @param {keyof typeof FAILURES} how */
  failed(how) {
    this.failures = { blocked: 0, unreachable: 0, [how]: this.failures[how] + 1 };
    if (this.failures[how] !== FAILURES[how]) return;
    this.trouble = how;
    this.handlers.status();
  }

  retry() {
    Object.assign(this, { trouble: "", tries: 0, failures: { blocked: 0, unreachable: 0 } });
    this.dial();
    this.handlers.status();
  }

  /** @param {boolean} online */
  setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.handlers.status();
  }

  /** Browsers delay new sockets by seconds after a run of failures, so a plain request goes first. */
  async probe() {
    this.probedAt = performance.now();
    this.probes++;
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), 4 * PROBE_MS + 500 * this.tries + (this.probes === 1 ? 6000 : 0));
    const asked = fetch(addressOf("manifest.webmanifest"), {
      method: "HEAD",
      cache: "no-store",
      signal: giveUp.signal,
    });
    const response = await asked.catch(() => null);
    this.probes--;
    const stuck = !this.dialling || performance.now() - this.dialledAt > DIAL_MS * Math.min(this.tries, 5);
    if (this.silence <= SUSPECT_MS || this.closed) return;
    if (!response?.ok) return this.failed("unreachable");
    if (!stuck) return;
    if (this.dialledAt > this.heardAt) this.failed("blocked");
    this.dial();
  }

  dial() {
    this.dialling?.close();
    const socket = new WebSocket(addressOf("api/socket").replace(/^http/, "ws"));
    this.dialling = socket;
    this.dialledAt = performance.now();
    this.tries = Math.min(this.tries + 1, 10);
    let greeted = false;
    socket.onopen = () => {
      if (this.silence <= SUSPECT_MS) return socket.close();
      const token = recall(`token.${this.code}`, "");
      const { code: room, ticket } = this;
      socket.send(JSON.stringify({ type: "hello", protocol: PROTOCOL, room, token, ticket, ...WISHES }));
      greeted = true;
      // The server will now drop the old socket, and that is no news.
      this.retire();
    };
    socket.onmessage = (event) => {
      if (!this.closed && greeted && (socket === this.socket || socket === this.dialling)) {
        this.receive(socket, JSON.parse(event.data));
      }
    };
    socket.onclose = () => {
      if (socket === this.dialling) this.dialling = undefined;
      if (socket !== this.socket) return;
      this.socket = undefined;
      this.planWatch();
    };
  }

  retire() {
    const old = this.socket;
    this.socket = undefined;
    setTimeout(() => old?.close(), DIAL_MS);
  }

  /** @param {WebSocket} socket @param {import("../room/views.js").ServerMessage} message */
  receive(socket, message) {
    this.heardAt = performance.now();
    this.askedAt = 0;
    this.failures = { blocked: 0, unreachable: 0 };
    this.trouble = "";
    if (message.type === "welcome") this.welcomed(socket, message);
    else if (message.type === "pong") this.clock.measured(message.t, message.now);
    else if (message.type === "alive") this.clock.heard(message.now);
    else if (message.type === "view") this.viewed(message);
    else if (message.type === "bye") this.dismissed(message.code);
    else {
      const sent = this.pending.find(({ id }) => id === message.id);
      this.pending = this.pending.filter((one) => one !== sent);
      sent?.settle(message.type === "done" ? null : message);
    }
    this.setOnline(Boolean(this.socket));
    this.planWatch();
  }

  /** @param {Update} update */
  viewed({ patch, ...view }) {
    this.clock.heard(view.now);
    const wasInARound = this.inARound;
    if (patch && this.match) view.match = { ...this.match, ...patch };
    if (view.match !== undefined) this.match = view.match;
    if (this.inARound && !wasInARound && performance.now() - this.pingedAt > DRIFT_MS) this.ping();
    this.handlers.view(view);
  }

  get inARound() {
    /** @type {{ phase?: string, pause?: object } | null | undefined} */
    const match = this.match;
    return match?.phase === "playing" && !match.pause;
  }

  /** @param {WebSocket} socket @param {import("../room/views.js").Welcome} welcome */
  welcomed(socket, welcome) {
    remember(`token.${this.code}`, welcome.token);
    Object.assign(this, { socket, dialling: undefined, tries: 0 });
    if (this.welcomes++) retryFailed();
    // Ids well past any that an earlier page may still have on the way.
    if (welcome.last_move > this.lastId || !this.lastId) this.lastId = welcome.last_move + 1000;
    this.clock.reset();
    for (const { id, about, move } of this.pending) this.ask({ type: "move", id, about, move });
    for (const delay of [0, 150, 400]) setTimeout(() => this.ping(), delay);
    if (welcome.build === document.documentElement.dataset.build) upToDate();
    else if (!reloadForUpgrade()) toast(t("link.outdated"));
  }

  /** @param {string} code */
  dismissed(code) {
    this.retire();
    this.dialling = undefined;
    this.trouble = code;
    if (PASSING.includes(code)) return this.handlers.status();
    this.close();
    this.handlers.ended(code);
  }
}
