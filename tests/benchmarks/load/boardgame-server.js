// boardgame.io, logging the same round. Usage: node boardgame-server.js [POSTGRES_URL]

import { PostgresStore } from "bgio-postgres";
import core from "boardgame.io/dist/cjs/core.js";
import boardgame from "boardgame.io/dist/cjs/server.js";

import { NAMES } from "./round.js";

const HAND = 8;

function playCard({ G }, track) {
  if (!["opening", "playing"].includes(G.phase) || !["main", "error"].includes(track))
    return core.INVALID_MOVE;
  const investigator = G.phase === "playing" ? G.investigators[G.turn] : null;
  G.cards.push({
    position: G.cards.length + 1,
    track,
    card: null,
    label: null,
    player: investigator?.player,
  });
  if (investigator) investigator.hand--;
  G.phase = investigator ? "acting" : "playing";
}

function draw({ G }) {
  if (G.phase !== "acting") return core.INVALID_MOVE;
  G.investigators[G.turn].hand++;
  G.turn = (G.turn + 1) % G.investigators.length;
  G.phase = "playing";
}

const game = {
  name: "solver",
  disableUndo: true, // Undo would put a copy of the state into every broadcast and save.
  setup: () => ({
    phase: "opening",
    turn: 0,
    cards: [],
    investigators: NAMES.slice(1).map((player) => ({ player, hand: HAND, swapped: false })),
  }),
  moves: { playCard: { move: playCard, client: false }, draw: { move: draw, client: false } },
};

const url = process.argv[2];
const db = url && new PostgresStore(url, { logging: false, pool: { min: 10, max: 10 } });
const server = boardgame.Server({ games: [game], db, origins: [boardgame.Origins.LOCALHOST] });

// boardgame.io broadcasts before it saves, and never says when it has. This one message does.
const loggers = new Map();
server.app._io.of(game.name).on("connection", (socket) => {
  socket.on("report-saves", (match, done) => {
    loggers.set(match, socket);
    socket.on("disconnect", () => loggers.delete(match));
    done();
  });
});
const save = server.db.setState.bind(server.db);
const report = (match) => void loggers.get(match)?.emit("saved");
server.db.setState = (match, ...state) => save(match, ...state)?.then(() => report(match)) ?? report(match);

const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
