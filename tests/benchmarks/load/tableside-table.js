// A table at Tableside: six devices follow the stream, and the first logs the moves, as the page does.

import { randomUUID } from "node:crypto";
import http from "node:http";

import { MOVES, NAMES, Phones } from "./round.js";

export class TablesideTable {
  reconnects = 0;
  #phones = new Phones();
  #agent = new http.Agent({ keepAlive: true });
  #played = 0;
  #closed = false;

  constructor(url) {
    this.api = `${url}/api/v1`;
  }

  async open() {
    const players = NAMES.map((name) => ({ name }));
    const host = await this.#send("POST", "/sessions", { body: { game: "solver", players } });
    this.path = `/sessions/${host.session.id}`;
    this.token = host.token;
    const tokens = [host.token];
    while (tokens.length < NAMES.length) {
      tokens.push((await this.#send("POST", "/joins", { body: { code: host.join_code } })).token);
    }
    await this.#write("POST", "/rounds", {});
    tokens.forEach((token, phone) => this.#follow(token, phone));
    await this.#phones.allShow(this.session.revision);
  }

  /** Resolves once the move is saved and seen, to the milliseconds from tap to the last phone. */
  async move() {
    if (this.#played === MOVES.length) await this.#nextRound();
    const body = MOVES[this.#played++];
    const seen = this.#phones.allShow(this.session.revision + 1);
    await this.#write(
      "POST",
      `/rounds/${this.session.round.number}/${body.track ? "cards" : "actions"}`,
      body,
    );
    return seen;
  }

  /** The open streams stay open, but none is opened again. */
  stopReconnecting() {
    this.#closed = true;
  }

  close() {
    this.stopReconnecting();
    this.#agent.destroy();
  }

  async #nextRound() {
    await this.#write("PATCH", `/rounds/${this.session.round.number}`, { concede: true });
    await this.#write("POST", "/rounds", {});
    this.#played = 0;
  }

  async #write(method, path, body) {
    const headers = { "Idempotency-Key": randomUUID() };
    if (this.session) headers["Based-On-Revision"] = this.session.revision;
    this.session = await this.#send(method, this.path + path, { body, headers, token: this.token });
  }

  /** When a stream reaches its cap, the page opens another at once. */
  async #follow(token, phone) {
    try {
      for (;;) {
        await this.#stream(token, phone);
        this.reconnects++;
      }
    } catch (error) {
      if (!this.#closed) throw error;
    }
  }

  #stream(token, phone) {
    let unread = "";
    return this.#exchange("GET", `${this.path}/stream`, { token }, (text) => {
      const events = (unread + text).split("\n\n");
      unread = events.pop();
      for (const event of events) {
        const data = event.indexOf("data: ");
        if (data >= 0) this.#phones.show(phone, JSON.parse(event.slice(data + 6)).revision);
      }
    });
  }

  async #send(method, path, options) {
    let reply = "";
    await this.#exchange(method, path, options, (text) => (reply += text));
    return JSON.parse(reply);
  }

  #exchange(method, path, { body, token, headers = {} }, onText) {
    if (token) headers.Authorization = `Bearer ${token}`;
    if (body) headers["Content-Type"] = "application/json";
    return new Promise((resolve, reject) => {
      if (this.#closed) return reject(new Error("The table is closed."));
      const request = http.request(this.api + path, { method, headers, agent: this.#agent }, (response) => {
        response.setEncoding("utf8").on("error", reject);
        if (response.statusCode < 300) response.on("data", onText).on("end", resolve);
        else response.on("data", (problem) => reject(new Error(`${method} ${path}: ${problem}`)));
      });
      request.on("error", reject).end(body && JSON.stringify(body));
    });
  }
}
