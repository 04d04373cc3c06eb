import { useFetched } from "../../lib/fetched.js";
import { useTable } from "../../session/table.js";

/** A round as it stands now, for a sheet that was opened on it. Null if it has since been undone.
 * @param {Api.Round | Pick<Api.Round, "id" | "number">} opened */
export function useCurrentRound(opened) {
  const { live, session } = useTable();
  const latest = session.round;
  const past = latest !== null && latest.number > opened.number;
  const load = () => live.read("GET ~/rounds/{}", { at: [opened.number] });
  const { data } = useFetched(past ? opened.id : null, load, session.revision);
  const round = past ? (data ?? ("cards" in opened ? opened : null)) : latest;
  return round?.id === opened.id ? round : null;
}
