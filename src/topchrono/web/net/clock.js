// The server's time, estimated from the quickest recent round trips. The device's own date plays no part.

const SAMPLES = 8;
const SLACK_MS = 40;
const DRIFT = 1e-4; // how far a phone's clock may run fast or slow

export class ServerClock {
  /** @type {{ at: number, trip: number, offset: number }[]} */
  samples = [];
  /** @type {number | undefined} */
  offset;

  /** The one reading of this page's own clock, which tests hold still. */
  pageTime() {
    return performance.now();
  }

  now() {
    return this.pageTime() + (this.offset ?? 0);
  }

  /** After a new connection, the server may be another one. */
  reset() {
    this.samples = [];
    this.offset = undefined;
  }

  /** A message cannot come from the future: if one seems to, this tab has been asleep. @param {number} sentAt */
  heard(sentAt) {
    if (this.offset !== undefined && sentAt <= this.now() + SLACK_MS) return;
    this.samples = [];
    this.offset = sentAt - this.pageTime();
  }

  /** @param {number} askedAt on this page's clock @param {number} answeredAt on the server's */
  measured(askedAt, answeredAt) {
    this.heard(answeredAt);
    const trip = this.pageTime() - askedAt;
    const sample = { at: askedAt, trip, offset: answeredAt - askedAt - trip / 2 };
    const doubt = (/** @type {typeof sample} */ one) => one.trip / 2 + (askedAt - one.at) * DRIFT;
    this.samples = [...this.samples, sample].slice(-SAMPLES);
    this.offset = this.samples.reduce((best, one) => (doubt(one) < doubt(best) ? one : best)).offset;
  }
}
