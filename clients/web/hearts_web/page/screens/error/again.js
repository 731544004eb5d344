import { button } from "../../components/button.js";
import { msg, say } from "../../language/messages.js";
import { Code, HeartsError, Reason } from "../../sdk.js";

const AGAIN = msg("Try again");
/** The statuses of a refusal that the same request would only meet again. */
const LASTING = [
  Code.InvalidArgument,
  Code.NotFound,
  Code.AlreadyExists,
  Code.PermissionDenied,
  Code.FailedPrecondition,
  Code.OutOfRange,
  Code.Unimplemented,
];

/**
 * "Try again", unless that cannot help.
 * @param {unknown} error
 * @param {() => unknown} action
 */
export function againButton(error, action) {
  const lasts =
    error instanceof HeartsError && (LASTING.includes(error.code) || error.reason === Reason.TOO_MANY_GAMES);
  return !lasts && button(say(AGAIN), action);
}
