import { provideParts } from "../registry.js";
import { DeckHelper, stockUpForPaper } from "./investigate/deck-helper.js";
import { JustScore } from "./marking/just-score.js";
import { upgrade } from "./upgrade.js";
import { unsolvedView } from "./view.js";
import { unsolvedWatch } from "./watch.js";

provideParts("unsolved", {
  view: unsolvedView,
  watch: unsolvedWatch,
  screens: { score: JustScore, cards: DeckHelper },
  upgrade,
  stockUp: stockUpForPaper,
});
