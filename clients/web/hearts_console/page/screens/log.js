import { ActKind } from "../../../hearts_web/page/sdk.js";
import { actList } from "../parts/acts.js";
import { LOG, REPORTS } from "../parts/bar.js";
import { panel, say } from "../web-page.js";

export async function logScreen() {
  return [panel(say(LOG), await actList({}))];
}

export async function reportsScreen() {
  return [panel(say(REPORTS), await actList({ kind: ActKind.REPORT }))];
}
