import { say } from "../lib/language.js";
import { html } from "../lib/html.js";
import { useGame } from "../lib/reference.js";
import { Sheet } from "./sheet.js";
import { Waiting } from "./states.js";

/** @typedef {Record<string, unknown>} Chosen House rule settings by name. */

/** The settings that apply to a mode, each with the choice in force.
 * @param {Api.Game} game
 * @param {string} mode
 * @param {Chosen} chosen */
export function settingsInForce(game, mode, chosen) {
  return game.settings
    .filter((setting) => /** @type {string[]} */ (setting.modes).includes(mode))
    .map((setting) => {
      const usual = setting.mode_defaults?.find((each) => each.mode === mode)?.value ?? setting.default;
      const value = chosen[setting.name] ?? usual;
      return { ...setting, choice: setting.choices.find((choice) => choice.value === value) };
    });
}

/** Shown before a match starts, so that nobody learns how points work after playing for them.
 * @param {{game: Api.Game, mode: string, chosen: Chosen}} props */
export function PointsFormula({ game, mode, chosen }) {
  const points = settingsInForce(game, mode, chosen).find((setting) => setting.name === "points");
  return (
    points &&
    html`<p class="callout formula"><span><b>${say("Points, by house rule.")}</b> ${points.choice?.text}</span></p>`
  );
}

/** @param {{gameId: string, mode: string, chosen: Chosen, alone?: boolean, onClose: () => void}} props */
export function HelpSheet({ gameId, mode, chosen, alone, onClose }) {
  const { data: game, problem } = useGame(gameId);
  if (!game)
    return html`<${Sheet} title=${say("How to play")} onClose=${onClose}><${Waiting} problem=${problem} /><//>`;
  const settings = settingsInForce(game, mode, chosen);
  /** @param {boolean} house */
  const rules = (house) => html`<ul class="prose">
    ${game.rules.filter((rule) => rule.house === house && !(alone && rule.about_others)).map((rule) => html`<li>${rule.text}</li>`)}
  </ul>`;
  return html`<${Sheet} title=${say("How to play")} onClose=${onClose}>
    <ol class="steps">${game.how_to_play.map((step) => html`<li>${step}</li>`)}</ol>
    <h3>${say("House rules in force")}</h3>
    <p class="hint">${say("The rulebook leaves these open. They are Tableside’s, not the publisher’s.")}</p>
    ${
      settings.length > 0 &&
      html`<dl class="facts">
      ${settings.map(({ label, choice }) => html`<div><dt>${say("{setting}: {choice}", { setting: label, choice: choice?.label ?? "" })}</dt><dd>${choice?.text}</dd></div>`)}
    </dl>`
    }
    ${rules(true)}
    <details><summary>${say("The printed rules, in our words")}</summary>${rules(false)}</details>
  <//>`;
}
