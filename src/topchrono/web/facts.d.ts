// The server writes facts.js from the content and the rules: see server/assets.py.

/** Each language's own name, by code. The first is the fallback. */
export const LANGUAGES: Record<string, string>;
/** What each forfeit asks of a player, by card id. */
export const FORFEITS: Record<string, string[]>;
/** Every Time No Time card id: the forfeits, the traps and the blank. */
export const CARDS: string[];
