import { say } from "../../lib/language.js";

/** @type {import("../registry.js").GameEntry} */
export const solver = {
  id: "solver",
  name: "SOLVER",
  tagline: say("Play cards and work out the secret rule."),
  art: ["●", "▲", "?"],
  stepsHeading: say("Rounds"),
  stage: (number, inPlay) =>
    inPlay ? say("Round {number} is in play", { number }) : say("Round {number} is next", { number }),
  homeRows: [
    {
      icon: "clock",
      title: say("Today’s puzzle"),
      detail: say("One SOLVER rule a day, the same for everyone"),
      href: "#/puzzle",
      first: true,
    },
    {
      icon: "bulb",
      title: say("Practise"),
      detail: say("SOLVER alone, with no cards"),
      href: "#/practise",
      first: true,
    },
    {
      icon: "crown",
      title: say("Set a challenge"),
      detail: say("One hidden rule for many tables"),
      href: "#/challenges",
      needsServer: true,
    },
  ],
  // A challenge's code is one longer than a join code.
  opens: (code) => (code.length === 7 ? `challenge/${encodeURIComponent(code)}` : undefined),
  scene: ({ round, scores }) => [round?.id, Boolean(round?.outcome), scores.final].join(),
  atBreak: ({ mode, round }) => mode !== "competitive" && Boolean(round?.outcome) && !round?.dealt,
  result({ round }) {
    if (round?.number !== 1 || !round.outcome || !round.challenge) return "";
    return round.challenge.solved ? say("Solved") : say("Not solved");
  },
};
