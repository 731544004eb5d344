import { ApiError } from "../../api/errors.js";
import { button } from "../../components/button.js";
import { msg, say } from "../../language/messages.js";

const AGAIN = msg("Try again");
/** The statuses of a refusal that the same request would only meet again. */
const LASTING = [
  "invalid_argument",
  "not_found",
  "already_exists",
  "permission_denied",
  "failed_precondition",
  "out_of_range",
  "unimplemented",
];

/**
 * "Try again", unless that cannot help.
 * @param {unknown} error
 * @param {() => unknown} action
 */
export function againButton(error, action) {
  const lasts =
    error instanceof ApiError && (LASTING.includes(error.code) || error.reason === "TOO_MANY_GAMES");
  return !lasts && button(say(AGAIN), action);
}
