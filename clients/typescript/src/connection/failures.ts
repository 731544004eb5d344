// What a failed attempt over Connect means. Its answer may come from a proxy, which knows nothing of Connect.

import { Code, ConnectError } from "@connectrpc/connect";
import { errorFor, fromRefusal, HeartsError, UnavailableError } from "../errors.ts";
import { RefusalSchema } from "../generated/hearts/v1/errors_pb.ts";

/** https://connectrpc.com/docs/protocol#http-to-error-code */
const CODE_BY_STATUS: Record<number, Code> = {
  400: Code.Internal,
  401: Code.Unauthenticated,
  403: Code.PermissionDenied,
  404: Code.Unimplemented,
  429: Code.Unavailable,
};
/** Beyond the protocol's 502, 503 and 504, some proxies have statuses of their own for a server that is down. */
const FIRST_OUTAGE_STATUS = 502;
const NO_SUCH_PATH = [404, 405];
/** What a caller's own transport makes of the statuses that no retry cures. */
const LASTING_CODES = [Code.Unauthenticated, Code.PermissionDenied, Code.Unimplemented];
/** A proxy that asks for more must not shut a player out of their game for that long. */
const LONGEST_DELAY = 60_000;

export function failureOf(thrown: unknown, address: string, advice: string): HeartsError {
  const error = ConnectError.from(thrown);
  if (error.cause instanceof HeartsError) return error.cause;
  const [refusal] = error.findDetails(RefusalSchema);
  if (refusal) return fromRefusal(refusal);
  const { code, rawMessage } = error;
  const retryDelayMs = retryAfter(error.metadata);
  if (error.isWireError || LASTING_CODES.includes(code)) {
    return errorFor(rawMessage || Code[code], { code, retryDelayMs });
  }
  const message = `No Hearts server answers at ${address} (${firstCauseOf(error)}).${advice}`;
  return new UnavailableError(message, { retryDelayMs, cause: error.cause ?? error });
}

/** Node's own message is always "fetch failed", with a refused connection or a bad certificate as its cause. */
function firstCauseOf(error: Error): string {
  const own = error instanceof ConnectError ? error.rawMessage : error.message;
  return (error.cause instanceof Error && firstCauseOf(error.cause)) || own.trim();
}

/** Throws if the answer is an error, but not one of Connect's. Connect would take a garbled one for its own. */
export async function rejectForeignError(response: Response, address: string, advice: string): Promise<void> {
  if (response.ok) return;
  const { status, headers } = response;
  const body = await response
    .clone()
    .json()
    .catch(() => undefined);
  if (isConnectCode(body?.code)) return;
  // There is advice only until the server has first answered. Nothing that is not Hearts can refuse in its name.
  const isWrongAddress = advice !== "" && NO_SUCH_PATH.includes(status);
  const code = status >= FIRST_OUTAGE_STATUS || isWrongAddress ? Code.Unavailable : CODE_BY_STATUS[status];
  throw errorFor(`The server at ${address} answered HTTP ${status}.${advice}`, {
    code,
    retryDelayMs: retryAfter(headers),
  });
}

function isConnectCode(name: unknown): boolean {
  const spelt = (code: string) => code.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  return Object.values(Code).some((code) => typeof code === "string" && spelt(code) === name);
}

/** In milliseconds. The header holds seconds, or a time by the clock of whoever answered. */
function retryAfter(headers: Headers): number {
  const value = headers.get("retry-after") ?? "";
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  const delay = /^\d+$/.test(value) ? 1000 * Number(value) : Date.parse(value) - now;
  return Math.min(Math.max(0, delay), LONGEST_DELAY) || 0;
}
