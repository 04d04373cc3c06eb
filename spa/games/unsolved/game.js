/** @type {import("../registry.js").GameEntry} */
export const unsolved = {
  id: "unsolved",
  name: "Unsolved",
  tagline: "Study the pictures and crack the case.",
  art: ["", "", "?"],
  look: "games/unsolved/look.css",
  styles: ["styles/unsolved.css", "styles/marking.css", "styles/clues.css"],
  stepsHeading: "Chapters",
  homeRows: [
    { icon: "check", title: "Just score", detail: "Unsolved, played on paper", href: "#/score" },
    { icon: "cards", title: "Sort the cards", detail: "Build an Unsolved chapter", href: "#/cards" },
  ],
  screens: {
    score: async () => (await import("./just-score.js")).JustScore,
    cards: async () => (await import("./deck-helper.js")).DeckHelper,
  },
  parts: {
    view: async () => (await import("./view.js")).unsolvedView,
    watch: async () => (await import("./watch.js")).unsolvedWatch,
    setup: async () => undefined,
  },
  scene: ({ chapter }) => [chapter?.id, chapter?.phase].join(),
  progress: ({ chapter }) => (chapter ? `Chapter ${chapter.number}` : ""),
};
