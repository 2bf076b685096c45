// The shapes that the room page and the boards share. docs/api.md describes the frames.

/** @typedef {{type: string, [field: string]: any}} Action */
/** @typedef {{type: string, text: string | null, [field: string]: any}} GameEvent */
/**
 * Plays `action`, or else runs `press`. One that is `aside` is an alternative to a move on the board.
 * @typedef {{label: string, primary?: boolean, aside?: boolean, action?: Action, press?: () => void}} Button
 */
/**
 * What a key does. A letter is written as a capital, and any other key as `KeyboardEvent.key` names it.
 * @typedef {{keys: string[], label: string, press: () => void, repeats?: boolean}} Command
 */
/** @typedef {{id: number, kind: string, seat: number, awaiting: number[], text: string}} Offer */

/**
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {string | null} avatar
 * @property {string | null} face
 * @property {number | null} user
 * @property {string | null} bot
 * @property {string | null} role
 * @property {number} score
 * @property {number | null} rating
 * @property {number | null} rating_change
 * @property {boolean} provisional
 * @property {boolean} away
 * @property {boolean} expected
 * @property {number | null} forfeits_in
 * @property {boolean} out
 * @property {boolean} replaceable
 */

/**
 * @typedef {object} RoomState
 * @property {string} room
 * @property {string | null} match
 * @property {any} options
 * @property {boolean} rated
 * @property {"waiting" | "playing" | "finished"} status
 * @property {number} seq
 * @property {number} position
 * @property {number | null} you
 * @property {number[]} to_act
 * @property {Seat[]} seats
 * @property {number} host
 * @property {"saved" | "empty" | "arbiter" | null} paused
 * @property {{kind: string, id: string, url: string} | null} origin
 * @property {number} watching
 * @property {boolean} faulted
 * @property {string[]} can
 * @property {{initial?: number, per_move?: number} | null} clock
 * @property {{left: number, running: boolean, starts_in?: number}[]} clocks
 * @property {Offer[]} offers
 * @property {any} view
 * @property {any} [board] only in a game that is drawn from its grids
 * @property {GameEvent[]} events
 * @property {{winners: number[], reason: string} | null} result
 * @property {{title: string, reason: string} | null} summary
 * @property {string | null} obstacle
 * @property {boolean} counted
 * @property {string | null} remark
 * @property {number | null} leaving_cost
 * @property {Past} [past] only in a replay or a look back, where the room's API would tell of another position
 */

/** @typedef {{move: number, caption: string, position: string[], last_move: string[]}} Past */

/**
 * The players and their clocks, live or in a replay.
 * @typedef {object} ShownRoom
 * @property {RoomState} state
 * @property {boolean} takesTurns
 * @property {boolean} [isReplay]
 * @property {(seat: number) => number} secondsLeft
 * @property {(seat: number) => number | null} secondsToForfeit
 */

/**
 * What the page offers a board. A board never touches the socket.
 * @typedef {object} Host
 * @property {() => boolean} mayAct
 * @property {(action: Action, confirmLabel: string, pointer: string) => void} pick plays, or previews on a touch screen
 * @property {() => void} [dropPreview] forgets the action that waits to be confirmed
 * @property {(seat: number) => number} secondsLeft what the seat's clock shows, in a timed game
 * @property {() => Action | null} draft what was last kept for this position, on any page of the player's
 * @property {(action: Action) => void} keepDraft keeps an action in the making, to be played if the time runs out
 * @property {() => void} render draws the page again, after a change that the board keeps to itself
 * @property {(pointer: string) => void} wait says why nothing can be played now
 * @property {(text: string) => void} explain shows and speaks a reason
 * @property {(text: string) => void} say speaks only
 */

/**
 * The default export of static/games/ID/board.js, constructed with (host, state).
 * A replay calls `render` with earlier states, in any order, and `hear` only on a step forward.
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {HTMLElement} record the move list. A click on a part with data-back="N" looks back N moves.
 * @property {(state: RoomState, preview: Action | null, pending: Action | null) => void} render
 * @property {() => Button[]} [buttons] actions that have no place on the board
 * @property {(seat: number) => Element | null} [mark]
 * @property {(seat: number) => string} [lastDeed]
 * @property {() => string} [recap] said when the position changed but its events were lost
 * @property {(event: GameEvent) => void} [hear]
 * @property {() => Command[]} [keys] listed by `?`, and ahead of the page's own
 * @property {() => string} [describe] the position in words, instead of the game's `describe_view`
 */

export {};
