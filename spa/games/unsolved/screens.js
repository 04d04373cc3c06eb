import { provideParts } from "../registry.js";
import { BoxOptions } from "./investigate/boxes.js";
import { DeckHelper, stockUpForPaper } from "./investigate/deck-helper.js";
import { JustScore } from "./marking/just-score.js";
import { upgrade } from "./upgrade.js";
import { unsolvedView } from "./view.js";
import { unsolvedWatch } from "./watch.js";

provideParts("unsolved", {
  view: unsolvedView,
  watch: unsolvedWatch,
  setup: BoxOptions,
  screens: { score: JustScore, cards: DeckHelper },
  upgrade,
  stockUp: stockUpForPaper,
});
