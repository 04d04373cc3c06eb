import { engine } from "../lib/engine.js";
import { say } from "../lib/language.js";
import { agreed } from "../components/confirm.js";
import { LanguageRow } from "../components/language-sheet.js";
import { Row } from "../components/rows.js";
import { Sheet } from "../components/sheet.js";
import { describeSession } from "../games/registry.js";
import { html } from "../lib/html.js";
import { redirect } from "../lib/router.js";
import { forgetSession } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { ruling } from "../lib/words.js";
import { GroupRows } from "./group-rows.js";
import { InviteSheet } from "./invite-sheet.js";
import { PlayersSheet } from "./players-sheet.js";
import { useRematch } from "./rematch.js";
import { giveSeatsBack } from "./seats.js";
import { useTable } from "./table.js";
import { TitleSheet } from "./title-sheet.js";

/** @param {{extras: (props: {onClose: () => void}) => Children, alone?: boolean, onClose: () => void}} props
 *   `extras` are the game's own rows. Someone who plays `alone` gets no row that is about a table. */
export function MenuSheet({ extras, alone, onClose }) {
  const table = useTable();
  const { live, session, isHost, open, claims, phoneName } = table;
  const deletes = isHost && !session.hosting_taken;
  const task = useTask();
  const rematch = useRematch();

  function giveBack() {
    giveSeatsBack(table, claims);
    onClose();
  }

  async function remove() {
    const game = describeSession(session);
    const warning = deletes
      ? say("This deletes {game} and its history for everyone.", { game })
      : say("This phone will forget {game}. The others can play on, and the host can invite you again.", {
          game,
        });
    if (!(await agreed(warning, deletes ? say("Delete for good") : say("Forget it")))) return;
    task.run(async () => {
      if (deletes) await live.read("DELETE ~", {});
      forgetSession(session.id);
      redirect("");
    });
  }

  return html`<${Sheet} title=${say("Menu")} onClose=${onClose}>
    <ul class="list">
      ${isHost && !alone && !engine && html`<${Row} icon="code" title=${say("Invite phones")} detail=${say("Or a TV")} onClick=${() => open(InviteSheet)} />`}
      ${
        session.players.length > 0 &&
        !alone &&
        html`<${Row} icon="people" title=${engine ? say("Players") : say("Players and phones")} detail=${!engine && phoneName && say("This is {phone}", { phone: phoneName })} onClick=${() => open(PlayersSheet)} />`
      }
      ${
        claims.length > 0 &&
        html`<${Row} immediate icon="undo" title=${say("Give the seat back")} detail=${say("If you tapped the wrong name")} onClick=${giveBack} />`
      }
      <${Row} icon="chart" title=${say("Scores and history")} detail=${say("Also to print or export")} href="#/play/${session.id}/history"
        onClick=${onClose} />
      <${extras} onClose=${onClose} />
      ${rematch && !alone && html`<${Row} icon="redo" title=${rematch.label} detail=${say("The same table, in a new game")} onClick=${rematch.start} />`}
      ${table.plays && !alone && html`<${Row} icon="pen" title=${say("Change the title")} onClick=${() => open(TitleSheet)} />`}
      ${!alone && html`<${GroupRows} />`}
      <${LanguageRow} open=${open} />
      <${Row} icon="bin" title=${deletes ? say("Delete this game") : say("Forget this game")} onClick=${remove} />
    </ul>
  <//>`;
}

/** A seldom-used move, as a line of the menu.
 * @param {{action: Api.Action, icon: import("../components/icon.js").IconName, onClose: () => void}} props */
export function MenuMove({ action, icon, onClose }) {
  const table = useTable();
  function take() {
    if (!action.enabled) return;
    onClose();
    table.perform(action);
  }
  return html`<${Row} immediate icon=${icon} title=${action.label} detail=${ruling(action.reason, action.rule)} onClick=${take} />`;
}
