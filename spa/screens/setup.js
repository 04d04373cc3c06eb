import { Choice, submitting, TextField } from "../components/fields.js";
import { HelpSheet, PointsFormula, settingsInForce } from "../components/help.js";
import { IconButton } from "../components/icon.js";
import { NameList, teamOf } from "../components/name-list.js";
import { Screen } from "../components/screen.js";
import { Waiting } from "../components/states.js";
import { gameEntry, GAMES, partOf } from "../games/registry.js";
import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say, sayCount } from "../lib/language.js";
import { useGame } from "../lib/reference.js";
import { redirect } from "../lib/router.js";
import { ownerKey, saveAdmission } from "../lib/saved.js";
import { blankSetup, lastSetup, setupDraft } from "../lib/setup-draft.js";
import { useStore } from "../lib/store.js";
import { useTask } from "../lib/task.js";
import { joinNames } from "../lib/words.js";
import { useMemo, useRef, useState } from "../vendor/hooks.js";

/** @typedef {ReturnType<typeof blankSetup>} Form */
/** @typedef {{current: (() => Promise<boolean>) | null}} BeforeStart Saves an option that is only typed so far. */
/** @typedef {(props: {form: Form, change: (changes: Partial<Form>) => void, group?: string,
 *   beforeStart?: BeforeStart}) => Children} SetupOptions A game's own. */

/** @param {Api.Game["modes"][number]} mode
 * @param {number} named
 * @param {number} fewest */
function tooFew(mode, named, fewest) {
  if (named < mode.min_players_with_deck)
    return sayCount("This takes at least {count} player.", "This takes at least {count} players.", fewest);
  return say("To play alone, choose a deck.");
}

/** @param {{game: Api.Game, group?: import("../groups/group.js").Group, roster?: (seating: object) => Children}} props
 *   A group brings its own roster, in place of the list of names to type. */
export function SetupForm({ game, group, roster }) {
  const store = setupDraft(game.id, group?.id);
  const form = useStore(store);
  const task = useTask();
  const [helping, setHelping] = useState(false);
  /** @param {Partial<typeof form>} changes */
  const change = (changes) => store.set({ ...store.value, ...changes });
  const mode = game.modes.find(({ id }) => id === form.mode) ?? game.modes[0];
  const settings = settingsInForce(game, mode.id, form.rules);
  const named = form.players
    .map((seat, index) => ({
      name: seat.name,
      member: seat.member,
      team: /** @type {Api.TeamId | undefined} */ (teamOf(mode.teams, seat, index)?.id),
    }))
    .filter(({ name }) => name.trim());
  const last = useMemo(() => lastSetup(game), [game]);
  // A mode or a deck that has just been picked here stands.
  const again = () =>
    change({
      ...last,
      mode: form.mode || last?.mode || "",
      deck: form.deck || last?.deck || "",
      rules: { ...last?.rules, ...form.rules },
    });
  const shortcut =
    last &&
    html`<button type="button" class="chip" onClick=${again}>${say("Again: {names}", { names: joinNames(last.players.map(({ name }) => name)) })}</button>`;
  const seating = {
    players: form.players,
    most: game.max_players,
    teams: mode.teams,
    onChange: (/** @type {typeof form.players} */ players) => change({ players }),
  };
  const fewest = form.deck ? mode.min_players_with_deck : mode.min_players;
  const Options = partOf(game.id, "setup");
  /** @type {BeforeStart} */
  const beforeStart = useRef(null);

  async function start() {
    if (beforeStart.current && !(await beforeStart.current())) return;
    /** @type {Api.NewSession} */
    const body = {
      game: game.id,
      group: group?.id,
      mode: mode.id,
      players: named,
      title: form.title.trim() || undefined,
      deck: store.value.deck || undefined,
      house_rules: Object.fromEntries(settings.map(({ name, choice }) => [name, choice?.value])),
    };
    task.run(async (key) => {
      const admission = await call("POST /sessions", { body }, { key, token: group?.token ?? ownerKey() });
      saveAdmission(admission, admission.join_code);
      store.set(blankSetup());
      redirect(`play/${admission.session.id}`);
    }, body);
  }

  // A group plays by last time's formula, and needs the room for its names.
  const formula = html`<${PointsFormula} game=${game} mode=${mode.id} chosen=${form.rules} />`;
  const dock = html`
    ${!group && formula}
    ${named.length > 0 && named.length < fewest && html`<p class="hint">${tooFew(mode, named.length, fewest)}</p>`}
    <button class="button primary large" form="setup" disabled=${!named.length} aria-busy=${task.busy}>
      ${named.length ? say("Start the game") : group ? say("Tap a name to start") : say("Type a name to start")}
    </button>`;
  const tools = html`<${IconButton} icon="help" label=${say("How to play")} onClick=${() => setHelping(true)} />`;
  return html`
    <${Screen} title=${gameEntry(game.id).name} subtitle=${group?.name ?? say("New game")} back=${group?.path} game=${game.id} dock=${dock} tools=${tools}>
      <form id="setup" class="stack loose" onSubmit=${submitting(start)}>
        <${Choice} label=${say("How are you playing?")} value=${mode.id} hint=${mode.text}
          options=${game.modes.map(({ id, name }) => ({ value: id, label: name }))}
          onValue=${(/** @type {string} */ id) => change({ mode: id })} />
        ${roster ? roster(seating) : html`<${NameList} ...${seating} shortcut=${shortcut} />`}
        ${Options && html`<${Options} form=${form} change=${change} group=${group?.id} beforeStart=${beforeStart} />`}
        ${group && formula}
        <details>
          <summary>${settings.length ? say("Title and house rules") : say("Title")}</summary>
          <div class="stack loose">
            <${TextField} label=${say("Title of this game")} value=${form.title}
              onValue=${(/** @type {string} */ title) => change({ title })} />
            ${settings.map(
              ({
                name,
                label,
                choices,
                choice,
              }) => html`<${Choice} key=${name} label=${label} options=${choices}
                value=${choice?.value} hint=${choice?.text}
                onValue=${(/** @type {unknown} */ value) => change({ rules: { ...form.rules, [name]: value } })} />`,
            )}
          </div>
        </details>
      </form>
    <//>
    ${helping && html`<${HelpSheet} gameId=${game.id} mode=${mode.id} chosen=${form.rules} onClose=${() => setHelping(false)} />`}`;
}

/** @param {{parts: string[]}} props */
export function Setup({ parts: [gameId] }) {
  const { data: game, problem } = useGame(gameId || GAMES[0].id);
  if (game) return html`<${SetupForm} game=${game} />`;
  return html`<${Screen} title=${say("New game")} game=${gameId}><${Waiting} problem=${problem} /><//>`;
}
