// Freestyle five in a row on boardgame.io, kept in memory, with no clocks.
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** @param {string[]} moves */
function lastMoveWins(moves) {
  const last = moves.length - 1;
  const own = new Set(moves.filter((_, index) => index % 2 === last % 2));
  const [x, y] = [moves[last].charCodeAt(0), Number(moves[last].slice(1))];
  /** @param {number} dx @param {number} dy */
  const run = (dx, dy) => {
    let length = 0;
    while (own.has(String.fromCharCode(x + dx * (length + 1)) + (y + dy * (length + 1)))) length++;
    return length;
  };
  return DIRECTIONS.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 4);
}

const caro = {
  name: "caro",
  disableUndo: true,
  setup: () => ({ moves: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place({ G, events, playerID }, at) {
      if (G.moves.includes(at)) return INVALID_MOVE;
      G.moves.push(at);
      if (lastMoveWins([...G.moves])) events.endGame({ winner: playerID });
    },
  },
};

// Its own `run` takes only a port, and would listen on every interface.
const server = Server({ games: [caro], origins: [] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
