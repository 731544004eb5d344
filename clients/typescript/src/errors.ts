// What can go wrong, whichever way the call travelled.

import { durationMs } from "@bufbuild/protobuf/wkt";
import { Code } from "@connectrpc/connect";
import { Reason, type Refusal } from "./generated/hearts/v1/errors_pb.ts";

export interface ErrorDetails
  extends Partial<Pick<HeartsError, "code" | "reason" | "metadata" | "retryDelayMs">> {
  /** Not picked from Error, whose declaration has it only from ES2022. */
  cause?: unknown;
}

/** `reason` is for programs. Where the server gave one, `message` is its sentence for the player. */
export class HeartsError extends Error {
  override readonly name: string = "HeartsError";
  /** The gRPC status. */
  readonly code: Code;
  /** `Reason.UNSPECIFIED` if the server gave none, as when it was not reached. */
  readonly reason: Reason;
  /** What else the server said, such as the `player_id` of a player who is banned. */
  readonly metadata: Readonly<Record<string, string>>;
  /** How long the server asks the client to wait, or 0. */
  readonly retryDelayMs: number;

  constructor(message: string, { code, reason, metadata, retryDelayMs, cause }: ErrorDetails = {}) {
    super(message, cause === undefined ? {} : { cause });
    this.code = code ?? Code.Unknown;
    this.reason = reason ?? Reason.UNSPECIFIED;
    this.metadata = metadata ?? {};
    this.retryDelayMs = retryDelayMs ?? 0;
  }
}

/** The server said no, and nothing changed. */
export class RefusedError extends HeartsError {
  override readonly name = "RefusedError";
}

/** The server was not there, or stayed away too long. A command may or may not have been stored. */
export class UnavailableError extends HeartsError {
  override readonly name = "UnavailableError";

  constructor(message: string, details: ErrorDetails = {}) {
    super(message, { code: Code.Unavailable, ...details });
  }
}

/** Whether the server gave one of these reasons: `isRefusal(error, Reason.GAME_NOT_FOUND)`. */
export function isRefusal<Given extends Reason>(
  error: unknown,
  ...reasons: Given[]
): error is HeartsError & { reason: Given } {
  return error instanceof HeartsError && reasons.some((reason) => reason === error.reason);
}

export function errorFor(message: string, details: ErrorDetails): HeartsError {
  const isOutage = details.code === Code.Unavailable || details.code === Code.DeadlineExceeded;
  return isOutage ? new UnavailableError(message, details) : new RefusedError(message, details);
}

export function fromRefusal({ code, reason, message, metadata, retryDelay }: Refusal): HeartsError {
  return errorFor(message, { code, reason, metadata, retryDelayMs: retryDelay && durationMs(retryDelay) });
}
