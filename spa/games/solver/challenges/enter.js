// The ways into a challenge: a new table from its code or QR code, or a game that is between rounds.
import { Choice, submitting, TextField } from "../../../components/fields.js";
import { LanguageButton } from "../../../components/language-sheet.js";
import { NameList } from "../../../components/name-list.js";
import { Screen } from "../../../components/screen.js";
import { Sheet } from "../../../components/sheet.js";
import { Loaded } from "../../../components/states.js";
import { call } from "../../../lib/api.js";
import { useDraft } from "../../../lib/draft.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useDeck, useGame } from "../../../lib/reference.js";
import { redirect } from "../../../lib/router.js";
import { savedSessions, updateSaved } from "../../../lib/saved.js";
import { useTask } from "../../../lib/task.js";
import { useTable } from "../../../session/table.js";
import { useEffect } from "../../../vendor/hooks.js";
import { newGame } from "../own-games.js";
import { CARDS } from "../play/next-round.js";

/** @type {{title: string, dealt: boolean, players: import("../../../lib/setup-draft.js").Seat[]}} */
const BLANK = { title: "", dealt: false, players: [] };

/** @param {{challenge: Api.Challenge}} props */
function NewTable({ challenge: { code, deck, title } }) {
  const [form, setForm] = useDraft("challenge-table", BLANK);
  const task = useTask();
  const [cards, game] = [useDeck(deck).data, useGame("solver").data];
  /** @param {Partial<typeof form>} changes */
  const change = (changes) => setForm({ ...form, ...changes });
  const named = form.title.trim();
  const names = form.dealt ? [] : form.players.map(({ name }) => name).filter((name) => name.trim());
  const start = () =>
    task.run(async (key) => {
      const { session, token } = await newGame({ title: named || undefined, deck, names }, key);
      const [{ id }, body] = [session, { challenge: code, dealt: form.dealt }];
      const entered = await call("POST ~/rounds", { body }, { id, token, key: `${key}-round` });
      updateSaved(id, { session: entered, challenge: code });
      redirect(`play/${id}`);
    }, form);
  const ready = named || names.length > 0;
  const dock = html`<button class="button primary large" form="enter" disabled=${!ready} aria-busy=${task.busy}>
    ${ready ? say("Enter the challenge") : say("Type a name to start")}</button>`;
  return html`<${Screen} title=${title ?? say("Challenge")} subtitle=${cards && say("Deck: {name}", { name: cards.name })}
    game="solver" dock=${dock} tools=${html`<${LanguageButton} />`}>
    <form id="enter" class="stack loose" onSubmit=${submitting(start)}>
      <${TextField} label=${say("Your name on the board")} value=${form.title} onValue=${(/** @type {string} */ typed) => change({ title: typed })} />
      <${Choice} label=${say("Which cards?")} options=${CARDS} value=${form.dealt} onValue=${(/** @type {boolean} */ dealt) => change({ dealt })}
        hint=${form.dealt && say("You play as one Investigator, and every such table gets the same pile.")} />
      ${
        !form.dealt &&
        game &&
        html`<${NameList} players=${form.players} most=${game.max_players} teams=${[]}
          shortcut=${html`<p class="hint">${say("With no names, the table plays as one Investigator.")}</p>`}
          onChange=${(/** @type {typeof form.players} */ players) => change({ players })} />`
      }
    </form>
  <//>`;
}

/** A table that has gone on to other rounds must not enter a second time.
 * @param {Api.Challenge} challenge */
function tableOf({ code, closed }) {
  return savedSessions().find(
    ({ session, gone, challenge }) =>
      !gone && (session.round?.challenge?.code === code || (!closed && challenge === code)),
  );
}

/** A phone that scans the code again goes back to its table. After the close, the code leads to the board.
 * @param {{parts: string[]}} props */
export function EnterChallenge({ parts: [typed = ""] }) {
  const found = useFetched(typed, () => call("GET /challenges/{}", { at: [typed] }));
  const challenge = found.data;
  const entered = challenge && tableOf(challenge);
  const elsewhere = entered ? `play/${entered.id}` : challenge?.closed && `board/${challenge.code}`;
  useEffect(() => void (elsewhere && redirect(elsewhere)), [elsewhere]);
  if (challenge && !elsewhere) return html`<${NewTable} challenge=${challenge} />`;
  return html`<${Screen} title=${say("Challenge")} back="join" game="solver"><${Loaded} from=${found} /><//>`;
}

/** @param {{onClose: () => void}} props */
export function ChallengeSheet({ onClose }) {
  const { session, live } = useTable();
  const home = `${session.id}/challenge-code`;
  const [code, setCode] = useDraft(home, "");
  async function enter() {
    const body = { challenge: code, dealt: session.next_round?.dealt };
    const { value } = await live.write(
      "POST ~/rounds",
      { body },
      { draft: home, label: say("Enter the challenge") },
    );
    if (!value) return;
    updateSaved(session.id, { challenge: value.round?.challenge?.code });
    onClose();
  }
  const footer = html`<button class="button primary" form="challenge" disabled=${!code.trim()}>${say("Enter the challenge")}</button>`;
  return html`<${Sheet} title=${say("Enter a challenge")} onClose=${onClose} footer=${footer}>
    <form id="challenge" onSubmit=${submitting(enter)}>
      <${TextField} label=${say("Code")} class="join-code" value=${code} onValue=${setCode} maxlength="20"
        autocapitalize="characters" spellcheck=${false} enterkeyhint="go" />
    </form>
  <//>`;
}
