import { say } from "../../lib/language.js";

/** @type {import("../registry.js").GameEntry} */
export const solver = {
  id: "solver",
  name: "SOLVER",
  tagline: say("Play cards and work out the secret rule."),
  art: ["●", "▲", "?"],
  look: "games/solver/look.css",
  styles: "games/solver/styles.css",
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
  screens: {
    practise: async () => (await import("./practice.js")).Practice,
    deck: async () => (await import("./decks/deck-maker.js")).DeckMaker,
  },
  parts: {
    view: async () => (await import("./view.js")).solverView,
    watch: async () => (await import("./watch.js")).solverWatch,
    setup: async () => (await import("./decks/setup-options.js")).DeckChoice,
  },
  scene: ({ round, scores }) => [round?.id, Boolean(round?.outcome), scores.final].join(),
};
