import type { DescMethod } from "@bufbuild/protobuf";
import { sendable } from "../checks.ts";
import type { HeartsError } from "../errors.ts";

/** Where a connection gets what follows "Bearer ". */
export interface Tokens {
  areNeededFor(method: DescMethod): boolean;
  /** One with time to spare. Calls that ask together share one sign-in. */
  get(): Promise<string>;
  /** Told of a failed call and its token. Says whether another token may do better, and then forgets that one. */
  drop(token: string, failure: HeartsError): boolean;
}

/** For a key, which goes with every call and is never renewed. */
export function fixedToken(secret: string, what: string): Tokens {
  const token = sendable(secret, what);
  return { areNeededFor: () => true, get: async () => token, drop: () => false };
}
