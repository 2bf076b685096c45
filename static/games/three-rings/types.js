// The shapes that the board's parts share. docs/games.md describes the view.

/** @import { Action, RoomState } from "../../js/room/types.js" */

/**
 * @typedef {object} Square
 * @property {string} kind
 * @property {string} name
 * @property {number} price
 * @property {number} loan
 * @property {number} interest
 * @property {number[]} rents
 * @property {number} build_cost
 * @property {number} group
 * @property {number | null} deed
 * @property {string} [family]
 */

/**
 * @typedef {object} Player
 * @property {string} token
 * @property {number} square
 * @property {number} cash
 * @property {boolean} out
 * @property {number | null} jail
 * @property {string[]} vouchers
 * @property {string[]} cards
 * @property {number[]} lucky
 * @property {number[]} shares
 * @property {number[]} mortgaged_shares
 */

/** @typedef {"deeds" | "shares" | "cards" | "lucky" | "vouchers"} GoodsKind */
/** @typedef {{cash: number} & Record<GoodsKind, any[]>} Bundle */
/** @typedef {{to: number, give: Bundle, take: Bundle}} Terms */
/** @typedef {{id: number, seat: number, terms: Terms}} Offer */
/** @typedef {{label: string, action: Action}} Answer */

/**
 * @typedef {object} View
 * @property {number[]} order
 * @property {Player[]} players
 * @property {(number | null)[]} owners
 * @property {number[]} levels
 * @property {number[]} mortgaged
 * @property {Record<string, number>} supply
 * @property {number[]} worth
 * @property {number} turn
 * @property {number} round
 * @property {number} last_round
 * @property {{length: string}} options
 * @property {number} pool
 * @property {{kind: string, seat: number, square: number}[]} agenda
 * @property {number[]} dice
 * @property {number | string | null} speed
 * @property {{deed: number | null, bidders: number[], bid: number, leader: number | null} | null} auction
 * @property {Offer[]} offers
 * @property {string | null} prompt
 * @property {Answer[]} answers
 * @property {{amount: number, action: Action}[]} works
 */

/**
 * What changes while a move's events are played.
 * @typedef {object} Moment
 * @property {number[]} squares by seat
 * @property {{seat: number, x: number, y: number, lift: number} | null} moving
 * @property {number[]} cash
 * @property {number[]} change what the payment being shown does to each seat
 * @property {number} pool
 * @property {number} turn
 * @property {(number | string)[]} dice
 * @property {number} tumble from 1, just thrown, to 0
 * @property {string} caption
 * @property {string | null} deck of the card being shown
 */

/** @typedef {{targets: number[], chosen: number | null}} Marks */

/**
 * The 2D or the 3D picture.
 * @typedef {object} Picture
 * @property {HTMLElement} element
 * @property {(view: View, marks: Marks) => void} draw
 * @property {(moment: Moment) => void} move
 * @property {boolean} close whether it follows the mover from near by
 * @property {() => void} dispose
 */

/**
 * What the panels know and can do.
 * @typedef {object} PanelHost
 * @property {RoomState} state
 * @property {View} view
 * @property {number | null} me the seat, if the viewer plays it in the present position
 * @property {boolean} ready false while an action is on its way
 * @property {(seat: number) => string} name
 * @property {(action: Action) => void} send
 * @property {(sheet: Sheet | null) => void} open
 */

/**
 * The contents of the dialog, which are built anew when their key changes.
 * @typedef {object} Sheet
 * @property {(host: PanelHost) => unknown} key
 * @property {(host: PanelHost) => string} title
 * @property {(host: PanelHost) => boolean} [isOver] whether it has nothing left to offer, and so closes
 * @property {(host: PanelHost) => import("../../js/dom.js").Child[]} build
 */

export {};
