import { provideParts } from "../registry.js";
import { ChallengeBoard } from "./challenges/board.js";
import { EnterChallenge } from "./challenges/enter.js";
import { NewChallenge } from "./challenges/organise.js";
import { Puzzle } from "./challenges/puzzle.js";
import { DeckMaker } from "./decks/deck-maker.js";
import { DeckChoice } from "./decks/setup-options.js";
import { Practice } from "./practice.js";
import { upgrade } from "./upgrade.js";
import { solverView } from "./view.js";
import { solverWatch } from "./watch.js";

provideParts("solver", {
  view: solverView,
  upgrade,
  watch: solverWatch,
  setup: DeckChoice,
  screens: {
    practise: Practice,
    puzzle: Puzzle,
    challenges: NewChallenge,
    challenge: EnterChallenge,
    board: ChallengeBoard,
    deck: DeckMaker,
  },
});
