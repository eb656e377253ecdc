// Spoken Chrono-Mots for boardgame.io, with Topchrono's rules and the main fields of its views.

const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const TABLE_SIZE = 4;
const UNDO_MS = 4000;
const WINNING_SCORE = 30;

const hand = (G) => G.attempts[G.attempts.length - 1];
const foundNow = (G) => G.attempts.filter((attempt) => attempt.outcome === "found").length;
const score = (G) => G.rounds.reduce((sum, round) => sum + round.found, foundNow(G));
const spent = (G) => (foundNow(G) ? G.faces.map((face) => face !== "fresh") : G.faces.map(() => true));
const cost = (G) => spent(G).filter(Boolean).length;
const isLastRound = (G) => G.drawn === G.cards.length || cost(G) > G.pile.length;

function turnLetter(G, letter, face) {
  const at = G.table.indexOf(letter);
  if (at < 0 || G.faces[at] === "flipped") return false;
  G.faces[at] = face;
  return true;
}

function slipOf(G, kind) {
  return { kind, until: Date.now() + UNDO_MS, faces: [...G.faces], drawn: G.drawn, locked: hand(G).locked };
}

function draw(G) {
  G.attempts.push({
    words: G.cards[G.drawn],
    since: Date.now(),
    choice: null,
    locked: false,
    outcome: "held",
  });
  G.drawn += 1;
}

function endRound(G, events, ending) {
  if (hand(G).outcome === "held") hand(G).outcome = "missed";
  G.ending = ending;
  G.slip = null;
  events.endPhase();
}

function nextCard(G, events, outcome, slip) {
  hand(G).outcome = outcome;
  G.slip = slip;
  if (G.faces.every((face) => face === "flipped")) endRound(G, events, "letters");
  else if (G.drawn === G.cards.length) endRound(G, events, "cards");
  else draw(G);
}

function rotate(G, ctx) {
  G.team = [1, 2].map((step) => (G.team[1] + step) % ctx.numPlayers);
}

// The deck is secret, so no move can be played ahead on the client.
const byTable = (move) => ({ move, client: false });
const byTeam = (move) =>
  byTable((context, ...args) =>
    context.G.team.includes(Number(context.playerID)) ? move(context, ...args) : INVALID_MOVE,
  );

const ready = {
  start: byTeam(({ G, events }) => {
    G.ends = Date.now() + 1000 * G.seconds;
    draw(G);
    events.endPhase();
  }),
  skip: byTable(({ G, ctx }) => rotate(G, ctx)),
};

const playing = {
  choose: byTeam(({ G }, word) => {
    if (![0, 1, 2].includes(word) || hand(G).locked) return INVALID_MOVE;
    hand(G).choice = word;
    G.slip = null;
  }),
  slide: byTeam(({ G }, letter) => {
    G.slip = slipOf(G, "slide");
    if (!turnLetter(G, letter, "used")) return INVALID_MOVE;
    hand(G).locked = true;
  }),
  found: byTeam(({ G, events }) => {
    if (!G.faces.includes("used")) return INVALID_MOVE;
    nextCard(G, events, "found", slipOf(G, "found"));
  }),
  pass: byTeam(({ G, events }, letter) => {
    const slip = slipOf(G, "pass");
    if (!turnLetter(G, letter, "flipped")) return INVALID_MOVE;
    nextCard(G, events, "passed", slip);
  }),
  undo: byTeam(({ G }) => {
    const slip = G.slip;
    if (!slip || Date.now() > slip.until) return INVALID_MOVE;
    if (slip.drawn !== G.drawn) G.attempts.pop();
    Object.assign(hand(G), { outcome: "held", locked: slip.locked });
    Object.assign(G, { faces: slip.faces, drawn: slip.drawn, slip: null });
  }),
  // boardgame.io has no timers: a device says that the hourglass has run out.
  time: byTable(({ G, events }) => (Date.now() < G.ends ? INVALID_MOVE : endRound(G, events, "time"))),
};

const summary = {
  mendCard: byTable(({ G }, card, found) => {
    if (!G.attempts[card]) return INVALID_MOVE;
    G.attempts[card].outcome = found ? "found" : "missed";
  }),
  confirm: byTable(({ G, ctx, events }) => {
    const gone = spent(G);
    const over = isLastRound(G);
    G.rounds.push({ team: G.team, found: foundNow(G), cost: cost(G) });
    G.attempts = [];
    if (over) return events.endGame({ won: score(G) >= WINNING_SCORE });
    G.table = G.table.map((letter, at) => (gone[at] ? G.pile.shift() : letter));
    G.faces.fill("fresh");
    rotate(G, ctx);
    events.endPhase();
  }),
};

function playerView({ G, ctx, playerID }) {
  const view = {
    colour: G.colour,
    seconds: G.seconds,
    team: G.team,
    round: G.rounds.length + 1,
    score: score(G),
    found: foundNow(G),
    pile: G.pile.length,
    table: G.table.join(""),
    faces: G.faces,
    cost: cost(G),
  };
  if (ctx.gameover) {
    view.rounds = G.rounds;
  } else if (ctx.phase === "playing") {
    const { since, locked, words, choice } = hand(G);
    Object.assign(view, { ends: G.ends, since, locked });
    if (playerID !== null && G.team.includes(Number(playerID))) {
      Object.assign(view, {
        card: words,
        choice,
        undo: G.slip && { kind: G.slip.kind, until: G.slip.until },
      });
    }
  } else if (ctx.phase === "summary") {
    const played = G.attempts.map(({ words, choice, outcome }) => ({ words, choice, outcome }));
    Object.assign(view, { ending: G.ending, played, last: isLastRound(G) });
  }
  return view;
}

exports.chronoMots = ({ cards, letters, deltaState }) => ({
  name: "chrono-mots",
  minPlayers: 3,
  maxPlayers: 16,
  // Its own undo would keep every state of a turn, which this game has no use for.
  disableUndo: true,
  deltaState,
  setup: ({ ctx, random }, { seconds }) => {
    const pile = random.Shuffle([...letters]);
    const first = random.Die(ctx.numPlayers) - 1;
    return {
      colour: "purple",
      seconds,
      team: [first, (first + 1) % ctx.numPlayers],
      table: pile.splice(0, TABLE_SIZE),
      pile,
      faces: Array(TABLE_SIZE).fill("fresh"),
      cards: random.Shuffle(cards),
      drawn: 0,
      ends: 0,
      ending: "",
      attempts: [],
      slip: null,
      rounds: [],
    };
  },
  turn: { activePlayers: ActivePlayers.ALL },
  phases: {
    ready: { start: true, moves: ready, next: "playing" },
    playing: { moves: playing, next: "summary" },
    summary: { moves: summary, next: "ready" },
  },
  playerView,
});
