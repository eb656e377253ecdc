// What a game gives the page: the default export of games/<id>/index.js.

/**
 * @typedef {import("./client.js").RoomClient} RoomClient
 * @typedef {import("../lib/dom.js").Child} Child
 * @typedef {"classic" | "children" | "class" | "call"} Preset an answer to "Who's playing?"
 * @typedef {{ settings?: Partial<import("./types.js").Settings>, options?: Record<string, unknown> }} PresetValues
 * @typedef {Partial<Record<Preset, PresetValues>>} Presets `classic` holds the box's values, and each other one what it changes
 */

/**
 * @typedef {object} Screens
 * @property {string} id
 * @property {string[]} [art] pictures to fetch as soon as the game is chosen
 * @property {(client: RoomClient) => Child} options its part of the host's Options sheet
 * @property {(client: RoomClient) => Presets} [presets] what each preset means for it
 * @property {(client: RoomClient) => string[]} [changes] how the options differ from the box, a few words for each
 * @property {(client: RoomClient) => string} [brought] a sentence on the players' own cards, if they have any
 * @property {(client: RoomClient) => Child} [classOptions] what a teacher sets in the lobby itself
 * @property {(client: RoomClient) => Child} [childrenOptions] what the lobby itself asks when children play
 * @property {(client: RoomClient) => Child} writing what everyone can add in the lobby
 * @property {(client: RoomClient, lengths: any) => number | undefined} minutes the expected length
 * @property {(client: RoomClient, seat: import("./types.js").Seat) => Child} [seatOptions] its part of a player's sheet
 * @property {(client: RoomClient, seat: import("./types.js").Seat) => string[]} [seatTags] what it adds under a player's name
 * @property {(client: RoomClient) => void} [botAdded] suits the options to a bot
 * @property {(client: RoomClient, deal: (fields?: object) => unknown) => unknown} [beforeDeal] a last question, or more fields for the move
 * @property {(client: RoomClient, match: any) => Child} screen
 * @property {(client: RoomClient, before: any, after: any) => void} react sounds and announcements for a change
 * @property {(client: RoomClient | null) => void} [sync] keeps timers, lasting sounds and the screens' own state in step with the view; null when the game is left
 */

/** By game. load.js fills it before any room is entered. @type {Record<string, Screens>} */
export const SCREENS = {};
