import { BACKUP } from "../parts/bar.js";
import { h, msg, panel, say } from "../web-page.js";

const WHY = msg(
  "A backup holds every key and every hand, so it never passes through a browser. Run this on the server, while it serves:",
);
const ELSEWHERE = msg("With Docker Compose or Kubernetes, follow the manual's page on backups.");

export async function backupScreen() {
  const command = h("pre", { class: "finding" }, "hearts admin backup FILE --data DIR");
  return [panel(say(BACKUP), h("p", {}, say(WHY)), command, h("p", {}, say(ELSEWHERE)))];
}
