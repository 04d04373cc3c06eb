// The load generator. It reads one JSON command a line, and answers each with a line.

import { monitorEventLoopDelay } from "node:perf_hooks";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { MOVES } from "./round.js";

let tables = [];

const commands = {
  /** One table for each address. */
  async open({ server, urls }) {
    const Table =
      server === "boardgame.io"
        ? (await import("./boardgame-table.js")).BoardgameTable
        : (await import("./tableside-table.js")).TablesideTable;
    tables = urls.map((url) => new Table(url));
    const unopened = tables.values();
    const opener = async () => {
      for (const table of unopened) await table.open();
    };
    await Promise.all([opener(), opener(), opener(), opener()]);
    return {};
  },

  /** All tables play at once. Each makes its next move as soon as the last is saved and seen. */
  async race({ moves = MOVES.length }) {
    const start = performance.now();
    await Promise.all(
      tables.map(async (table) => {
        for (let move = 0; move < moves; move++) await table.move();
      }),
    );
    return { moves: moves * tables.length, seconds: (performance.now() - start) / 1000 };
  },

  /** Each table moves once a period: at a random moment, or `apart`, so that no two moves overlap. */
  async pace({ period, seconds, apart = false }) {
    const start = performance.now();
    const waits = [];
    const stalls = monitorEventLoopDelay({ resolution: 5 });
    stalls.enable();
    await Promise.all(
      tables.map(async (table, index) => {
        for (let slot = 0; slot < Math.round(seconds / period); slot++) {
          const due = start + (slot + (apart ? index / tables.length : Math.random())) * period * 1000;
          await sleep(Math.max(0, due - performance.now()));
          waits.push(await table.move());
        }
      }),
    );
    stalls.disable();
    const reconnects = tables.reduce((sum, table) => sum + table.reconnects, 0);
    return { waits, reconnects, stalled: stalls.max / 1e6 };
  },

  expectShutdown() {
    for (const table of tables) table.stopReconnecting();
    return {};
  },

  close() {
    for (const table of tables.splice(0)) table.close();
    return {};
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { command, ...options } = JSON.parse(line);
  console.log(JSON.stringify(await commands[command](options)));
}
commands.close();
