/**
 * What client.py sends.
 *
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {string} points
 * @property {string} picture
 * @property {boolean} playable
 * @property {string | null} refusal
 * @property {boolean} names_suit
 * @property {boolean} received
 *
 * @typedef {{code: string, name: string, colour: string, art: string | null}} Suit
 *
 * @typedef {object} Laid A card of the trick.
 * @property {string} animal
 * @property {string} label
 * @property {string} picture
 * @property {boolean} winning
 * @property {string | null} suit The one that it named.
 *
 * @typedef {object} Player
 * @property {string} animal
 * @property {string} name
 * @property {boolean} due
 * @property {boolean} passed
 * @property {boolean} deals
 * @property {boolean} moon Whether they have just shot it.
 * @property {string} score In words.
 * @property {number} gained
 * @property {number} total
 *
 * @typedef {object} Tally The point cards that are still out, and those that have gone.
 * @property {string} text
 * @property {{title: string, label: string, pictures: string[]}[]} rows
 *
 * @typedef {object} View
 * @property {number} revision
 * @property {number} round
 * @property {"pass" | "play" | "next-round" | null} asking
 * @property {number} pick
 * @property {string} text
 * @property {string} standing
 * @property {string} trick_standing
 * @property {[string, string] | null} roles Who deals and who will lead, during the pass.
 * @property {Card[]} hand Sorted.
 * @property {Laid[]} trick
 * @property {Player[]} players From the trick's leader on.
 * @property {boolean} scored Whether the round is over.
 * @property {string[]} notes On the house rules, for the scores.
 * @property {Tally | null} tally
 * @property {Suit[]} suits
 * @property {{text: string, cards: string[], suit: string | null} | null} hint
 * @property {boolean} may_take_back
 * @property {Record<string, string>} words
 */

export {};
