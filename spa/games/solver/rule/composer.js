// Builds a formula by tapping. The server supplies the menus and outlines each draft, so the page knows no grammar.
import { submitting, TextField } from "../../../components/fields.js";
import { Icon } from "../../../components/icon.js";
import { Callout, Loaded } from "../../../components/states.js";
import { call } from "../../../lib/api.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useReference } from "../../../lib/reference.js";
import { useEffect, useRef, useState } from "../../../vendor/hooks.js";
import { everyPart, Parts } from "./outline.js";
import { ReadAs } from "./read-back.js";
import { changed, partAt } from "./rule-draft.js";

/** @typedef {import("./outline.js").Outline} Outline */
/** @typedef {import("./outline.js").Part} Part */
/** @typedef {Api.Result<"GET /rules/composer">["menus"][number]["choices"][number]} Choice */

const BLANK = { rule: null };

/** @param {string} deck */
function useMenus(deck) {
  return useReference(`composer/${deck}`, () => call("GET /rules/composer", { query: { deck } }));
}

/** @param {{label: string, onNumber: (number: number) => void}} props */
function NumberForm({ label, onNumber }) {
  const [typed, setTyped] = useState("");
  return html`<form
    class="inline"
    onSubmit=${submitting(() => onNumber(Number(typed)))}
  >
    <${TextField}
      quiet
      label=${label}
      type="number"
      step="1"
      required
      value=${typed}
      onValue=${setTyped}
    />
    <button class="button">${say("Use it")}</button>
  </form>`;
}

/** One level of a menu at a time.
 * @param {{choices: readonly Choice[], opensAt?: string, onChoice: (choice: Pick<Choice, "value" | "keep">) => void}} props */
function Menu({ choices, opensAt, onChoice }) {
  const groups = [...choices, ...(choices[0]?.choices ?? [])];
  const [trail, setTrail] = useState(
    groups.filter((one) => one.choices && one.label === opensAt).slice(0, 1),
  );
  const open = trail.at(-1);
  return html`<div
    class="stack tight menu"
    role="group"
    aria-label=${say("Choices")}
  >
    ${
      open &&
      html`<button
        type="button"
        class="menu-back"
        aria-label=${say("Back from {menu}", { menu: open.label })}
        onClick=${() => setTrail(trail.slice(0, -1))}
      >
        <${Icon} name="back" />${open.label}
      </button>`
    }
    ${
      open?.number
        ? html`<${NumberForm}
            label=${open.label}
            onNumber=${(/** @type {number} */ value) => onChoice({ value })}
          />`
        : html`<div class="chips">
            ${(open?.choices ?? choices).map(
              (choice) =>
                html`<button
                  key="${trail.length}/${choice.label}"
                  type="button"
                  class="chip"
                  onClick=${() => (choice.choices || choice.number ? setTrail([...trail, choice]) : onChoice(choice))}
                >
                  ${choice.label}${choice.choices && html`<${Icon} name="next" />`}
                </button>`,
            )}
          </div>`
    }
  </div>`;
}

/** @param {{deck: string, tree: unknown, opensAt?: string, onTree: (tree: unknown) => void, onOutline: (outline: Outline) => void}} props
 *   With no `tree`, it offers the first choices, or those of the attribute `opensAt`. */
export function Composer({ deck, tree, opensAt, onTree, onOutline }) {
  const menus = useMenus(deck);
  const key = JSON.stringify(tree ?? BLANK);
  const fetched = useFetched(key, () =>
    call("POST /rules/outlines", { body: { deck, draft: JSON.parse(key) } }),
  );
  const [tapped, setTapped] = useState({ path: "", changing: false });
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // The last outline stays up until the next comes, so that the sheet does not jump.
  const last = useRef(fetched.data);
  const outline = (last.current = fetched.data ?? last.current);
  useEffect(() => {
    if (fetched.data && tree) onOutline(fetched.data);
  }, [fetched.data]);
  useEffect(() => {
    // The later of these wins where there is no room for both: a choice makes no sense without the rule so far.
    for (const part of tree ? [".menu", ".parts.panel"] : [])
      box.current?.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }, [fetched.data, tapped]);
  if (!menus.data) return html`<${Loaded} from=${menus} />`;
  if (!outline) return html`<${Loaded} from=${fetched} />`;

  const parts = everyPart(outline.parts);
  const picked = parts.find(({ path }) => path.join() === tapped.path);
  const chosen = picked ?? parts.find(({ gap }) => gap);
  const target = chosen ?? outline.parts[0];
  /** @param {string} name */
  const menu = (name) => menus.data?.menus.find((each) => each.name === name)?.choices ?? [];
  /** @param {Part["path"]} path
   * @param {unknown} [value] */
  function put(path, value) {
    const next = changed(JSON.parse(key), path, value);
    setTapped({ path: "", changing: false });
    onTree(JSON.stringify(next) === JSON.stringify(BLANK) ? undefined : next);
  }
  /** @param {Pick<Choice, "value" | "keep">} choice */
  const choose = ({ value, keep }) =>
    put(target.path, keep ? changed(value, keep, partAt(tree, target.path)) : value);
  /** @param {string} label
   * @param {() => void} onClick */
  const chip = (label, onClick) =>
    html`<button key=${label} type="button" class="chip" onClick=${onClick}>
      ${label}
    </button>`;
  const edits = (chosen?.edits ?? outline.edits).map(({ label, path, value, remove }) =>
    chip(label, () => put(path, remove ? undefined : (value ?? null))),
  );
  const choosing = target.gap || tapped.changing;

  return html`<section
    ref=${box}
    class="stack tight composer"
    aria-label=${say("Build by tapping")}
  >
    ${
      tree &&
      html`<div
        class="parts panel"
        role="group"
        aria-label=${say("Parts")}
        inert=${!fetched.data}
      >
        <${Parts}
          parts=${outline.parts}
          tapped=${picked}
          chosen=${chosen}
          onPart=${(/** @type {Part} */ part) => setTapped({ path: part === picked ? "" : part.path.join(), changing: part !== picked && !part.parts.length && !part.joins })}
        />
      </div>`
    }
    <p class="hint read-back" aria-live="polite">
      ${tree && outline.reading && html`<${ReadAs} reading=${outline.reading} />`}
    </p>
    ${fetched.problem && html`<${Loaded} from=${fetched} />`}
    ${fetched.data?.problem && html`<${Callout} tone="warning">${fetched.data.problem}<//>`}
    <div class="stack tight" inert=${!fetched.data}>
      ${choosing && html`<${Menu} key="${key}/${target.path}" choices=${menu(target.menu)} opensAt=${tree ? undefined : opensAt} onChoice=${choose} />`}
      <div class="chips edits" role="group" aria-label=${say("Changes")}>
        ${chosen && !choosing && chip(say("Replace"), () => setTapped({ ...tapped, changing: true }))}
        ${target.joins && !choosing && menu("join").map((choice) => chip(choice.label, () => choose(choice)))}
        ${tree && edits}
      </div>
    </div>
  </section>`;
}
