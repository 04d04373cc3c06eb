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
      icon: "bulb",
      title: say("Practise"),
      detail: say("SOLVER alone, with no cards"),
      href: "#/practise",
      first: true,
    },
  ],
  scene: ({ round, scores }) => [round?.id, Boolean(round?.outcome), scores.final].join(),
};
