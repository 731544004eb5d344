// Making a server prove that it issued a credential, without showing it the credential.

import type { Message } from "@bufbuild/protobuf";
import { Code } from "@connectrpc/connect";
import type { Connection } from "../connection/connection.ts";
import { unlessAborted } from "../connection/timers.ts";
import { RefusedError } from "../errors.ts";
import { Reason } from "../generated/hearts/v1/errors_pb.ts";
import { PlayerService } from "../generated/hearts/v1/player_service_pb.ts";
import { randomBytes } from "../random.ts";
import { hmacSha256, sha256 } from "../sha256.ts";

/**
 * `fetch` hides its connections, so a server cannot be checked on each. It is checked whenever a credential is
 * to be sent, and before a token is sent after an outage, in which the address may have changed hands.
 */
export class Issuer {
  readonly #connection: Connection;
  /** The credential that the server has been seen to know since the last outage. */
  #proven = "";

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Whoever served the page can read its storage anyway. */
  get #servedThisPage(): boolean {
    return globalThis.location?.origin === new URL(this.#connection.address).origin;
  }

  isProvenFor(credential: string): boolean {
    return credential === this.#proven || this.#servedThisPage;
  }

  /** For a credential that the server has just given. */
  trust(credential: string): void {
    this.#proven = credential;
  }

  doubt(): void {
    this.#proven = "";
  }

  /** Checks the server if the request holds a credential. */
  async requireFor(request: Message, signal: AbortSignal): Promise<void> {
    const { credential, guestCredential } = request as { credential?: string; guestCredential?: string };
    const secret = credential || guestCredential;
    if (secret) await unlessAborted(this.require(secret), signal);
  }

  async require(credential: string): Promise<void> {
    if (this.#servedThisPage) return;
    const [hash, nonce] = [sha256(new TextEncoder().encode(credential)), randomBytes(32)];
    const challenge = { hashPrefix: hash.subarray(0, 16), nonce };
    const { proof } = await this.#connection.callOnce(PlayerService.method.proveIssuer, challenge);
    // A nonce is used once, so the time that this comparison takes gives nothing away.
    if (proof.join() !== hmacSha256(hash, nonce).join()) {
      throw new RefusedError(`The server at ${this.#connection.address} did not issue this sign-in.`, {
        code: Code.Unauthenticated,
        reason: Reason.CREDENTIAL_INVALID,
      });
    }
    this.#proven = credential;
  }
}
