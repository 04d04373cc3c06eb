import { provideParts } from "../registry.js";
import { DeckHelper, stockUpForPaper } from "./investigate/deck-helper.js";
import { JustScore } from "./marking/just-score.js";
import { sendResults } from "./marking/result-sender.js";
import { unsolvedView } from "./view.js";
import { unsolvedWatch } from "./watch.js";

provideParts("unsolved", {
  view: unsolvedView,
  watch: unsolvedWatch,
  screens: { score: JustScore, cards: DeckHelper },
  resume: sendResults,
  stockUp: stockUpForPaper,
});
