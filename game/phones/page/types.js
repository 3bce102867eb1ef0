/**
 * @typedef {object} Face
 * @property {string} name
 * @property {string} animal
 * @property {string[]} colours Base, shade and tint.
 *
 * @typedef {Face & {key: string, taken: boolean, note: string}} Player
 * @typedef {Record<string, string>} Words
 *
 * @typedef {{sticker: string, title: string, lines: string[]}} Award
 * @typedef {{id: string, label: string, picture: string}} Toy
 * @typedef {{title: string, rows: {name: string, animal: string, score: string}[]}} Standing
 *
 * @typedef {object} Screen Always whole, and already translated.
 * @property {"choose" | "wait" | "play"} kind
 * @property {string} language
 * @property {Words} words
 * @property {{number: number, text: string} | null} [notice]
 * @property {Face | null} [me]
 * @property {string} [title]
 * @property {string} [text]
 * @property {Award} [award]
 * @property {Standing} [standing]
 * @property {Toy[]} [toys]
 * @property {Player[]} [players]
 * @property {boolean} [may_add]
 * @property {boolean} [may_leave]
 * @property {string} [game]
 * @property {string | null} [paused]
 * @property {unknown} [view]
 *
 * @typedef {object} Shell What a game's page may use.
 * @property {(body: object) => Promise<boolean>} send False if the table may not have got it. The
 *   outcome arrives as a new view. The body's `at` is an event's `timeStamp`.
 * @property {(on: boolean) => void} keepTime Runs the clock's probes.
 * @property {(text: string) => void} tell Shows a notice, and has a screen reader say it.
 * @property {(text: string) => void} say Only has a screen reader say it.
 * @property {() => void} hush Takes the notice away.
 *
 * @typedef {object} Mounted
 * @property {(view: unknown) => void} update
 * @property {() => void} unmount
 * @property {(why: string) => void} [refuse] Shows the table's refusal, in place of a notice.
 *
 * @typedef {{mount(root: HTMLElement, shell: Shell): Mounted}} GamePage
 *
 * @typedef {object} Part One kind of screen.
 * @property {HTMLElement} root
 * @property {(screen: Screen) => void} show
 * @property {(text: string) => void} [tell] Its own way to show the table's notice.
 * @property {() => boolean} [isBroken] Whether only a reload will mend it.
 * @property {() => void} [close]
 */

export {};
