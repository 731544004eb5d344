// A player's tokens: by a credential, from the app's identity provider, or else as a new guest.

import type { DescMethod } from "@bufbuild/protobuf";
import { timestampMs } from "@bufbuild/protobuf/wkt";
import { Code } from "@connectrpc/connect";
import { sendable } from "../checks.ts";
import type { Connection } from "../connection/connection.ts";
import { type HeartsError, isRefusal } from "../errors.ts";
import { Reason } from "../generated/hearts/v1/errors_pb.ts";
import { type AccessToken, type Player, PlayerService } from "../generated/hearts/v1/player_service_pb.ts";
import type { ClientOptions, CredentialStore } from "../options.ts";
import type { Tokens } from "./tokens.ts";

/** The reasons for which a player gets no token. Only the person or the operator can cure them. */
export const SHUT_OUT: readonly Reason[] = [
  Reason.CREDENTIAL_INVALID,
  Reason.SIGN_IN_NEEDED,
  Reason.GUESTS_OFF,
  Reason.BANNED,
];

/** These make no guest. */
const WITHOUT_TOKEN = `GetServerOptions SignInAsGuest BeginBrowserSignIn BeginDeviceSignIn FinishSignIn
  SignInWithLinkCode SignOut RenewToken ProveIssuer CheckInvite`.split(/\s+/);
/** The part of a token's life after which it is renewed. */
const RENEW_AFTER = 0.8;

/** The answer of any call that signs in. */
export interface Grant {
  credential: string;
  player?: Player | undefined;
  accessToken?: AccessToken | undefined;
}

export class PlayerTokens implements Tokens {
  readonly #connection: Connection;
  readonly #options: ClientOptions;
  readonly #store: CredentialStore;
  #provider: ClientOptions["token"];
  /** A provider's has no credential. */
  #held: { token: string; renewAt: number; credential: string } | undefined;
  #fetching: Promise<string> | undefined;

  constructor(connection: Connection, options: ClientOptions) {
    const { credential, token } = options;
    if (token !== undefined && credential !== undefined) {
      throw new TypeError("Give either a guest's credential or a provider's token.");
    }
    this.#connection = connection;
    this.#options = options;
    this.#store = typeof credential === "object" ? credential : inMemory(credential);
    this.#provider = typeof token === "string" ? sendable(token, "token") : token;
  }

  /** Empty if there is none yet. */
  get credential(): string {
    const kept = this.#store.get() ?? "";
    if (typeof kept !== "string") throw new TypeError("A credential store's get() must return a string.");
    return kept.trim();
  }

  areNeededFor(method: DescMethod): boolean {
    return !WITHOUT_TOKEN.includes(method.name);
  }

  async get(): Promise<string> {
    const token = this.#usableToken();
    if (token) return token;
    this.#fetching ??= this.#fetch().finally(() => {
      this.#fetching = undefined;
    });
    return this.#fetching;
  }

  /** A new signing key makes a guest's token invalid, but a provider's next would be no better. */
  drop(token: string, failure: HeartsError): boolean {
    const isStale = this.#provider
      ? typeof this.#provider === "function" && failure.reason === Reason.TOKEN_EXPIRED
      : failure.code === Code.Unauthenticated || SHUT_OUT.includes(failure.reason);
    if (isStale && this.#held?.token === token) this.#held = undefined;
    return isStale;
  }

  become({ credential, player, accessToken }: Grant): void {
    if (!credential || !player || !accessToken?.expireTime) {
      throw new TypeError("That is not the answer of a finished sign-in.");
    }
    const life = timestampMs(accessToken.expireTime) - this.#connection.clock.now();
    this.#provider = undefined;
    this.#connection.issuer.trust(credential);
    this.#held = { token: accessToken.token, renewAt: Date.now() + RENEW_AFTER * life, credential };
    this.#store.set({ credential, player });
  }

  #usableToken(): string | undefined {
    const held = this.#held;
    if (!held || this.#provider) return held?.token;
    const isTheirs =
      held.credential === this.credential && this.#connection.issuer.isProvenFor(held.credential);
    return isTheirs && Date.now() < held.renewAt ? held.token : undefined;
  }

  /** The player may change while the server answers, and then neither its token nor its refusal is theirs. */
  async #fetch(): Promise<string> {
    if (this.#provider) await this.#askProvider(this.#provider);
    while (!this.#provider) {
      const credential = this.credential;
      try {
        await (credential ? this.#renew(credential) : this.#makeGuest());
        if (this.#held?.credential === this.credential) break;
      } catch (error) {
        if (isRefusal(error, Reason.CREDENTIAL_INVALID)) await this.#store.recover?.();
        if (credential === this.credential) {
          if (isRefusal(error, ...SHUT_OUT)) this.#options.onShutOut?.(error);
          throw error;
        }
      }
      // Nobody asked for a guest in place of a player who has just signed out, or been erased.
      if (this.credential === "") throw new DOMException("The credential store has no player.", "AbortError");
    }
    return this.#held?.token ?? this.#fetch();
  }

  async #askProvider(provider: NonNullable<ClientOptions["token"]>): Promise<void> {
    const token = sendable(typeof provider === "string" ? provider : await provider(), "token");
    if (this.#provider) this.#held = { token, renewAt: Number.POSITIVE_INFINITY, credential: "" };
  }

  async #makeGuest(): Promise<void> {
    await this.#store.recover?.();
    if (this.credential) return;
    const request = { displayName: this.#options.name ?? "" };
    const guest = await this.#connection.callOnce(PlayerService.method.signInAsGuest, request);
    if (!this.credential) this.become(guest);
  }

  async #renew(credential: string): Promise<void> {
    await this.#connection.issuer.require(credential);
    // After an outage, the proof may be all that was missing.
    if (this.#usableToken()) return;
    const renewed = await this.#connection.callOnce(PlayerService.method.renewToken, { credential });
    if (credential === this.credential) this.become({ ...renewed, credential });
  }
}

function inMemory(first: string | undefined): CredentialStore {
  // An empty one is most likely a variable that was not set, and must not quietly make another guest.
  let kept = first === undefined ? "" : sendable(first, "credential");
  return {
    get: () => kept,
    set({ credential }) {
      kept = credential;
    },
  };
}
