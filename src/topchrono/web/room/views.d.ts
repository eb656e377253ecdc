// scripts/protocol-types writes this file from the types in Python. Do not edit it.

/** What anyone who has a room's code may know. */
export interface PublicFacts {
  /** The room's code, in capitals. */
  code: string;
  /** The id of the game that the host has chosen. */
  game: string;
  /** The language of the cards. */
  lang: string;
  /** How many seats are taken, by people or by bots. */
  players: number;
  /** Whether every seat is taken. */
  full: boolean;
  /** Whether a new device needs a ticket to come in. */
  locked: boolean;
  /** Where the game stands. */
  phase: "ready" | "playing" | "summary" | "over" | "lobby";
}

/** The answer to a hello. A first view follows it. */
export interface Welcome {
  type: "welcome";
  /** The version of the protocol. */
  protocol: number;
  /** It changes when the page's files do. */
  build: string;
  /** The room's code. */
  room: string;
  /** Keep it: it stands for the device, and so for its seats. */
  token: string;
  /** The id of the device's last stored move, or 0. */
  last_move: number;
}

/** A view. The first has all three parts; later ones have those that changed, each of them whole. */
export interface Update {
  type: "view";
  /** The room's version, which grows. */
  v: number;
  /** The server's time. */
  now: number;
  /** The name of the card or screen of the moment, to send back with a move. */
  about: string;
  /** Who is there, and what they have set up. */
  room?: Room;
  /** What is this device's own. */
  you?: You;
  /** The game, or null in the lobby. */
  match?: Match | null;
  /** For a device that asked for `patches`: the changed fields of `match`. */
  patch?: Record<string, unknown>;
}

/** The part of a view that is the same for every device. */
export interface Room {
  /** The players, clockwise. */
  seats: Seat[];
  /** The seats of a class list that `take-seat` can take. */
  unclaimed: number[];
  /** The devices that are connected. */
  present: number[];
  /** The device that hosts. */
  host: number;
  /** The server time from which `take-over` is allowed, if it will be. */
  vacant_from: number | null;
  /** The device that plays the room's sounds. */
  speaker: number | null;
  /** What `set` changes. */
  settings: Settings;
  /** Each game's `Options`, by the game's id. */
  options: Record<string, unknown>;
  /** The forfeits that the players wrote. */
  blanks: Blank[];
  /** How many secret words the players wrote. */
  secret_words: number;
  /** The packs in use, by kind: `words` or `forfeits`. */
  packs: Record<string, Pack>;
  /** How many Word cards the room's own words make. */
  cards: number;
  /** The `blend` to be dealt: `fill` if the words are too few for `alone`. */
  blend_dealt: string;
  /** How many printed cards the pack of words makes alone; 0 if it is too small. */
  paper_cards: number;
}

/** A player. */
export interface Seat {
  /** The number by which moves and views name this seat. */
  id: number;
  /** The player's name. */
  name: string;
  /** The device that holds the seat. A bot has none. */
  device: number | null;
  /** The level of a bot, or null for a person. */
  bot: "easy" | "medium" | "hard" | null;
  /** Whether nobody is behind the seat at the moment. */
  away: boolean;
  /** Whether the player has left, and is listed only until the round is over. */
  leaving: boolean;
  /** The device that the seat was taken over from. */
  lent_by: number | null;
  /** The player's own needs, which choose their forfeits. */
  needs: ("seated" | "quiet" | "no_reading")[];
}

export interface Settings {
  game: string;
  lang: string;
  typed: boolean;
  locked: boolean;
  many_blanks: boolean;
  blend: "alone" | "fill" | "mix";
  blanks_only: boolean;
  daily: string;
  decks: string[];
  classroom: boolean;
}

/** A forfeit that a player wrote. */
export interface Blank {
  /** The number that `erase` takes. */
  id: number;
  /** The device that wrote it. */
  device: number;
  /** Its title, which may be empty. */
  title: string;
  /** Its instruction. */
  text: string;
}

/** A pack that the room plays with. */
export interface Pack {
  /** Its name. */
  name: string;
  /** How many entries it has. */
  count: number;
}

/** The part of a view that is for one device alone. */
export interface You {
  /** This device's id. */
  device: number;
  /** The seats that it holds. */
  seats: number[];
  /** The secret words that it wrote. */
  words: SecretWord[];
  /** The seats that it had taken over, and that have gone back. */
  returned: number[];
  /** The seats on offer. Only the host is told of them. */
  tickets: Ticket[];
}

/** A word that a player wrote for the others to find. */
export interface SecretWord {
  /** The number that `erase` takes. */
  id: number;
  /** The word. */
  text: string;
}

/** A seat that the host has offered. */
export interface Ticket {
  /** The seat. */
  seat: number;
  /** What `hello` and `claim` take as `ticket`. */
  secret: string;
}

/** What the room says of any game. The game's own fields follow in the same object. */
export interface Match {
  /** The game's id. */
  game: string;
  /** The language of the cards. */
  lang: string;
  /** The server time at which match time was zero. A pause moves it later. */
  origin: number;
  /** It is there while the game is paused. */
  pause?: Pause;
  /** The score to beat: these players' best before this game. */
  record?: number;
  /** It is there while `reopen` is allowed. */
  can_reopen?: true;
  /** The date, in a daily challenge. */
  daily?: string;
  /** It is there once a game is over, except a daily challenge. */
  evening?: Evening;
}

/** Since when the game has stood still, and why. */
export interface Pause {
  /** The match time at which it stopped. */
  at: number;
  /** Someone asked, a player is away, or the server restarted or cannot save. */
  reason: "asked" | "away" | "restart" | "storage";
}

/** The room's games so far, with the one that has just ended. */
export interface Evening {
  /** How many games have been finished. */
  count: number;
  /** The latest of them, oldest first. */
  games: PastGame[];
  /** Those with the most wins first, then those with the most awards. */
  players: Tally[];
  /** The game that the final screen proposes. */
  next: Proposal;
}

/** A game that was played to its end. */
export interface PastGame {
  /** The game's id. */
  game: string;
  /** Whether anyone won. */
  won: boolean;
  /** The score, if all won or lost together. */
  score: number | null;
  /** Otherwise, the seats of the people who won. */
  winners: number[];
}

/** What one person has done over the evening. Bots have no tally. */
export interface Tally {
  /** Their seat, which is no longer among the room's if they have left. */
  seat: number;
  /** Their name, or the last that they had. */
  name: string;
  /** How many games they finished. */
  games: number;
  /** How many of those they won, alone or with others. */
  wins: number;
  /** How many awards they have had. */
  awards: number;
}

/** What to play next. */
export interface Proposal {
  /** The game's id. */
  game: string;
  /** The first two lead to another game, and the others to a rematch. */
  why: "change" | "won" | "close" | "beat" | "revenge";
}

/** The move is stored. This follows the view that shows it. */
export interface Done {
  type: "done";
  /** The move's id. */
  id: number;
}

/** The message changed nothing. */
export interface Refused {
  type: "refused";
  /** The move's id, or null if the message was no move or could not be read. */
  id: number | null;
  /** One of the refusal codes. */
  code: string;
  /** The referee's reason, with `clue-refused` and `clue-doubt`. */
  reason?: string;
  /** The limit that was passed, if that is the cause. */
  limit?: number;
}

/** The answer to a ping. */
export interface Pong {
  type: "pong";
  /** The ping's `t`, as it was sent. */
  t: number;
  /** The server's time. */
  now: number;
}

/** The server is still there. Only a device that asked for `keep_alive` gets it, and none answers it. */
export interface Alive {
  type: "alive";
  /** The server's time. */
  now: number;
}

/** The server is closing the socket. */
export interface Bye {
  type: "bye";
  /** One of the refusal codes. */
  code: string;
  /** The limit that was passed, if that is the cause. */
  limit?: number;
}

export type ServerMessage = Welcome | Update | Done | Refused | Pong | Alive | Bye;
