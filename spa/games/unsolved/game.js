import { html } from "../../lib/html.js";
import { say, sayCount } from "../../lib/language.js";
import { useStore } from "../../lib/store.js";
import { unsent } from "../../lib/unsent.js";

function JustScoreDetail() {
  const count = useStore(unsent).filter(({ about }) => about).length;
  return count
    ? sayCount("{count} result is only on this phone", "{count} results are only on this phone", count)
    : say("Unsolved, played on paper");
}

/** @type {import("../registry.js").GameEntry} */
export const unsolved = {
  id: "unsolved",
  name: "Unsolved",
  tagline: say("Study the pictures and crack the case."),
  art: ["", "", "?"],
  stepsHeading: say("Chapters"),
  stage: (number, inPlay) =>
    inPlay ? say("Chapter {number} is in play", { number }) : say("Chapter {number} is next", { number }),
  leftOpen: say("Open cases"),
  homeRows: [
    { icon: "check", title: say("Just score"), detail: html`<${JustScoreDetail} />`, href: "#/score" },
    {
      icon: "cards",
      title: say("Sort the cards"),
      detail: say("Build an Unsolved chapter"),
      href: "#/cards",
    },
  ],
  scene: ({ chapter }) => [chapter?.id, chapter?.phase].join(),
  finished: ({ chapter }) => (chapter?.phase === "scored" ? chapter.id : ""),
  progress: ({ chapter }) => (chapter ? say("Chapter {number}", { number: chapter.number }) : ""),
};
