// A Time No Time view. docs/protocol.md says which fields each phase has.

/**
 * @typedef {{ id: string, trap: boolean, title?: string, text?: string }} Card
 * @typedef {import("../../room/types.js").Match & {
 *   limit: number | "all", swap: boolean, call: boolean, stay_put: boolean, tokens: number[], supply: number,
 *   turn: number, card: Card | null, owed: number, false_alarms: number,
 *   ending: string, caught: number | null, last: boolean, losers: number[], winners: number[],
 * }} Game
 */

export {};
