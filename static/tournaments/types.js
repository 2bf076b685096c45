// A tournament's state, as the API and the lobby socket give it. docs/api.md describes the fields.

/**
 * @typedef {object} Row
 * @property {number | null} rank
 * @property {number | null} user
 * @property {string} name
 * @property {number} number
 * @property {number} points
 * @property {Record<string, number>} tiebreaks
 * @property {number} entry
 * @property {string} avatar
 * @property {boolean} bot
 * @property {number} rating
 * @property {"active" | "withdrawn" | "absent" | "removed"} status
 * @property {string | null} decided_by
 * @property {boolean} streak
 * @property {(number | null)[]} scores
 */

/**
 * @typedef {object} Pairing
 * @property {number} id
 * @property {number} round
 * @property {number} board
 * @property {(number | null)[]} users
 * @property {number[]} numbers
 * @property {string[]} names
 * @property {string | null} room
 * @property {string[]} rooms
 * @property {number[] | null} points
 * @property {number[][]} games
 * @property {boolean} forfeit
 * @property {boolean} awarded
 * @property {boolean} overtime
 * @property {boolean} paused
 * @property {boolean} third_place
 * @property {number} attempt
 */

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} url
 * @property {string} name
 * @property {"waiting" | "playing" | "finished"} status
 * @property {"swiss" | "round_robin" | "knockout" | "arena"} system
 * @property {object | null} clock
 * @property {boolean} correspondence
 * @property {string} terms
 * @property {number} players
 * @property {number} round
 * @property {number | null} rounds
 * @property {number | null} minutes
 * @property {number} games
 * @property {number | null} pause
 * @property {boolean} rated
 * @property {boolean} private
 * @property {boolean} weekly
 * @property {string | null} starts_at
 * @property {number} revision
 * @property {number} rulings
 * @property {string | null} code
 * @property {number} cycles
 * @property {boolean} third_place
 * @property {string | null} house_bot
 * @property {{user: number, name: string}[]} organisers
 * @property {boolean} takes_entries
 * @property {boolean} too_many_rounds
 * @property {boolean} paused
 * @property {boolean} next_wanted
 * @property {boolean} waits_for_players
 * @property {number | null} next_round_at
 * @property {number | null} ends_at
 * @property {number | null} paused_at
 * @property {string | null} ended_because
 * @property {number | null} featured
 * @property {Row[]} standings
 * @property {Pairing[]} pairings
 * @property {number} now
 * @property {number | null} you
 * @property {boolean} organising
 * @property {number[] | null} offline
 */

export {};
