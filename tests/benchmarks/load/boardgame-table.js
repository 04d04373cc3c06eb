// A table at boardgame.io: six players on websockets, and the first logs the moves.
// It speaks the protocol directly, since the full client would spend the machine's time on a store for each phone.

import { io } from "socket.io-client";

import { MOVES, NAMES, Phones } from "./round.js";

export class BoardgameTable {
  #phones = new Phones();
  #seats = [];
  #played = 0;

  constructor(url) {
    this.url = url;
  }

  async open() {
    this.match = (await this.#lobby("create", { numPlayers: NAMES.length })).matchID;
    // All join before any connects. A connection rewrites the match's players from an earlier read, which can
    // erase the credentials of one who joins meanwhile. boardgame.io then ignores that player in silence.
    const joined = [];
    for (const [phone, playerName] of NAMES.entries())
      joined.push(await this.#lobby(`${this.match}/join`, { playerID: String(phone), playerName }));
    for (const [phone, { playerCredentials }] of joined.entries()) {
      const playerID = String(phone);
      const socket = io(`${this.url}/solver`, { transports: ["websocket"], forceNew: true });
      socket.on("update", (_, state) => this.#phones.show(phone, state._stateID));
      socket.emit("sync", this.match, playerID, playerCredentials, NAMES.length);
      await new Promise((resolve) => socket.once("matchData", resolve));
      this.#seats.push({ socket, playerID, credentials: playerCredentials });
    }
    await this.#seats[0].socket.emitWithAck("report-saves", this.match);
  }

  /** Resolves once the move is saved and seen, to the milliseconds from tap to the last phone. */
  async move() {
    const { socket, playerID, credentials } = this.#seats[0];
    const { track } = MOVES[this.#played];
    const move = track ? { type: "playCard", args: [track] } : { type: "draw", args: [] };
    const action = { type: "MAKE_MOVE", payload: { ...move, playerID, credentials } };
    const seen = this.#phones.allShow(this.#played + 1);
    socket.emit("update", action, this.#played++, this.match, playerID);
    await new Promise((resolve) => socket.once("saved", resolve));
    return seen;
  }

  close() {
    for (const { socket } of this.#seats) socket.close();
  }

  async #lobby(path, body) {
    const response = await fetch(`${this.url}/games/solver/${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }
}
