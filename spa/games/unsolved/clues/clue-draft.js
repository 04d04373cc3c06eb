// The clue that is being written or changed on this phone. Either outlasts the sheet and a reload.
import { agreed } from "../../../components/confirm.js";
import { draft, useDraft } from "../../../lib/draft.js";
import { say } from "../../../lib/language.js";
import { notify } from "../../../lib/notices.js";
import { useTable } from "../../../session/table.js";
import { useLayoutEffect } from "../../../vendor/hooks.js";
import { cardNumber } from "./clue-sorting.js";
import { cardsOf } from "./clues.js";

/** @typedef {{card: string, subject: string, questions: number[]}} Tags */
/** @typedef {Tags & {text: string}} Fields */
/** @typedef {{id: string, before: Fields, fields: Fields}} Change */
/** @typedef {ReturnType<typeof useClueDraft>} ClueDraft */

/** @type {Tags} */
const NO_TAGS = { card: "", subject: "", questions: [] };

/** @param {Fields} fields */
function bodyOf({ text, card, subject, questions }) {
  return { text, card: cardNumber(card) || null, subject: subject.trim() || null, questions };
}

/** Only what was changed is sent, so that two team-mates can change different parts of one clue.
 * @param {Change} change */
function differences({ before, fields }) {
  const old = /** @type {Record<string, unknown>} */ (bodyOf(before));
  return Object.entries(bodyOf(fields)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(old[name]),
  );
}

/** By the chapter's number, which stays the same if its start is undone.
 * @param {string} session
 * @param {number} number
 * @param {Api.TeamId} team */
const keyOf = (session, number, team) => `${session}/clue/${number}/${team}`;

/** Empties a chapter's box, and gives the clue that was begun in it, if any.
 * @param {Parameters<typeof keyOf>} where */
export function takeNewClue(...where) {
  const [text, tags] = [draft(keyOf(...where), ""), draft(`${keyOf(...where)}/tags`, NO_TAGS)];
  if (!text.value.trim()) return undefined;
  const clue = bodyOf({ ...tags.value, text: text.value });
  text.set("");
  tags.set(NO_TAGS);
  return clue;
}

/** Ends the change of a clue, and gives that clue as it would have been, if it differs.
 * @param {Parameters<typeof keyOf>} where */
export function takeChange(...where) {
  const store = draft(`${keyOf(...where)}/change`, /** @type {Change | null} */ (null));
  const change = store.value;
  store.set(null);
  return change && differences(change).length ? { id: change.id, whole: bodyOf(change.fields) } : undefined;
}

/** @param {import("../team-cover.js").TeamProps & {card?: string}} props With `card`, each new clue starts on that card.
 * @param {import("./clues.js").Clues} clues */
export function useClueDraft({ chapter, team, card = "" }, clues) {
  const { session } = useTable();
  const key = keyOf(session.id, chapter.number, team.id);
  const [text, setText] = useDraft(key, "");
  const [tags, setTags] = useDraft(`${key}/tags`, NO_TAGS);
  const [change, setChange] = useDraft(`${key}/change`, /** @type {Change | null} */ (null));
  const [subjectTyped, setSubjectTyped] = useDraft(`${key}/subject-typed`, false);
  const fresh = { ...NO_TAGS, card };
  // What was only looked at last time is forgotten. What was typed is not.
  useLayoutEffect(() => {
    if (!text) setTags(subjectTyped && tags.subject ? { ...tags, card: card || tags.card } : fresh);
    if (change && !differences(change).length) setChange(null);
    // An earlier chapter's box never opens again, so words that were left in it move to this one.
    for (let number = chapter.number - 1; number > 0 && !draft(key, "").value; number--) {
      const left = draft(keyOf(session.id, number, team.id), "");
      setText(left.value);
      left.set("");
    }
  }, []);

  function add() {
    clues.add(bodyOf({ ...tags, text }));
    setText("");
    setTags(fresh);
  }

  /** @param {Change} made */
  function saveChange(made) {
    const whole = bodyOf(made.fields);
    const removedMeanwhile = clues.fetched.data && !clues.now.some(({ id }) => id === made.id);
    const changed = differences(made);
    if (changed.length) {
      const body = Object.fromEntries(changed);
      if (removedMeanwhile) clues.add(whole);
      else clues.change(made.id, "text" in body ? { ...body, base: made.before.text } : body, whole);
    }
    setChange(null);
  }

  function save() {
    const named = cardNumber((change?.fields ?? tags).card);
    if (named && !cardsOf(chapter).includes(named)) {
      notify(
        say("Card {card} is not in chapter {number}.", { card: named, number: chapter.number }),
        "problem",
      );
    } else if (change) saveChange(change);
    else add();
  }

  return {
    editing: change?.id,
    fields: change?.fields ?? { ...tags, text },
    /** The card and subject of the new clue, which the board looks up. */
    picked: tags,
    /** @param {Partial<Fields>} changes */
    set(changes) {
      const { text: typed, ...others } = changes;
      if (!change && others.subject !== undefined) setSubjectTyped(true);
      if (change) setChange({ ...change, fields: { ...change.fields, ...changes } });
      else if (typed === undefined) setTags({ ...tags, ...others });
      else setText(typed);
    },
    /** @param {Partial<Tags>} pick */
    pick(pick) {
      if (change?.fields.text.trim()) saveChange(change);
      else setChange(null);
      if (pick.subject !== undefined) setSubjectTyped(false);
      setTags({ ...tags, ...pick });
    },
    save,
    /** @param {import("./clues.js").Shown} clue */
    edit(clue) {
      if (change?.id === clue.id) return;
      if (change?.fields.text.trim()) saveChange(change);
      const fields = {
        text: clue.text,
        card: clue.card ?? "",
        subject: clue.subject ?? "",
        questions: clue.questions,
      };
      setChange({ id: clue.id, before: fields, fields });
    },
    cancel: () => setChange(null),
    async remove() {
      if (!change || !(await agreed(say("This removes the clue for the whole team."), say("Remove it"))))
        return;
      setChange(null);
      clues.remove(change.id);
    },
  };
}
