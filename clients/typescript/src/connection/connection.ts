import type {
  DescMessage,
  DescMethodServerStreaming,
  DescMethodUnary,
  MessageInitShape,
  MessageShape,
} from "@bufbuild/protobuf";
import type { Transport } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { UnavailableError } from "../errors.ts";
import type { ConnectionOptions } from "../options.ts";
import { Issuer } from "../tokens/issuer.ts";
import type { Tokens } from "../tokens/tokens.ts";
import { adviceOn, baseUrlOf } from "./address.ts";
import { ServerClock } from "./clock.ts";
import { failureOf, rejectForeignError } from "./failures.ts";
import { Outages } from "./outages.ts";
import { following, LONGEST_SILENCE, Watchdog } from "./timers.ts";

const TIMEOUT = 15_000;
const [RETRY_FOR, RETRY_AT_FIRST_FOR] = [180_000, 3000];

export interface Attempt {
  /** Empty for none. */
  token?: string;
  signal?: AbortSignal;
  timeoutMs?: number | undefined;
}

export interface StreamAttempt {
  token: string;
  signal: AbortSignal;
  /** For a stream with quicker heartbeats. It is asked after each message. */
  longestSilence?: () => number | undefined;
}

/** What a client's calls share, and one attempt at each over Connect. */
export class Connection<Source extends Tokens = Tokens> {
  readonly options: ConnectionOptions;
  readonly address: string;
  readonly clock = new ServerClock();
  readonly outages: Outages;
  readonly issuer: Issuer;
  readonly tokens: Source;
  readonly #transport: Transport;
  readonly #scopes = new Set<AbortController>();
  #hasAnswered = false;
  #closed: DOMException | undefined;

  constructor(options: ConnectionOptions, tokensFor: (connection: Connection) => Source) {
    if (options.transport && (options.fetch || options.interceptors)) {
      throw new TypeError("Give fetch and interceptors to your own transport, and not beside it.");
    }
    this.options = options;
    this.address = baseUrlOf(options.address);
    this.outages = new Outages(options.onOutage);
    this.issuer = new Issuer(this);
    this.tokens = tokensFor(this);
    this.#transport = options.transport ?? this.#ownTransport();
  }

  get language(): string {
    const { language = "en" } = this.options;
    return (typeof language === "string" ? language : language()).trim().replaceAll("_", "-");
  }

  get timeoutMs(): number {
    return this.options.timeoutMs ?? TIMEOUT;
  }

  get retryForMs(): number {
    return this.options.retryForMs ?? (this.#hasAnswered ? RETRY_FOR : RETRY_AT_FIRST_FOR);
  }

  /** The address is right, so from now on an outage is worth waiting out. */
  noteAnswer(): void {
    this.#hasAnswered = true;
  }

  /** A controller that aborts with the signal, and when the client is closed. Abort it when done. */
  scope(signal?: AbortSignal): AbortController {
    const scope = following(signal);
    if (this.#closed) scope.abort(this.#closed);
    if (!scope.signal.aborted) this.#scopes.add(scope);
    scope.signal.addEventListener("abort", () => this.#scopes.delete(scope));
    return scope;
  }

  close(): void {
    this.#closed ??= new DOMException("The client is closed.", "AbortError");
    for (const scope of this.#scopes) scope.abort(this.#closed);
  }

  async callOnce<Input extends DescMessage, Output extends DescMessage>(
    method: DescMethodUnary<Input, Output>,
    request: MessageInitShape<Input>,
    { token = "", signal, timeoutMs = this.timeoutMs }: Attempt = {},
  ): Promise<MessageShape<Output>> {
    const headers = this.#headers(token);
    const scope = this.scope(signal);
    const watchdog = new Watchdog(scope.signal, timeoutMs);
    try {
      const response = await this.#transport.unary(method, watchdog.signal, undefined, headers, request);
      this.noteAnswer();
      this.clock.learnRoughly(response.header);
      return response.message;
    } catch (error) {
      throw this.#failure(error, scope.signal, watchdog);
    } finally {
      scope.abort();
    }
  }

  /** Until its end or its first break. */
  async *streamOnce<Input extends DescMessage, Output extends DescMessage>(
    method: DescMethodServerStreaming<Input, Output>,
    request: MessageInitShape<Input>,
    { token, signal, longestSilence }: StreamAttempt,
  ): AsyncGenerator<MessageShape<Output>, void> {
    const [headers, silence] = [this.#headers(token), longestSilence?.()];
    // Connecting takes time of its own.
    const watchdog = new Watchdog(signal, silence ? 2 * silence : LONGEST_SILENCE);
    try {
      const response = await this.#transport.stream(
        method,
        watchdog.signal,
        undefined,
        headers,
        only(request),
      );
      this.noteAnswer();
      this.clock.learnRoughly(response.header);
      for await (const message of response.message) {
        watchdog.suspend(); // a slow reader is no silent server
        yield message;
        watchdog.reset(longestSilence?.() ?? LONGEST_SILENCE);
      }
    } catch (error) {
      throw this.#failure(error, signal, watchdog);
    } finally {
      // A browser has six connections to a host, so none may outlive its reader.
      watchdog.close();
    }
  }

  #ownTransport(): Transport {
    return createConnectTransport({
      baseUrl: this.address,
      interceptors: this.options.interceptors ?? [],
      fetch: async (url, init) => {
        const response = await (this.options.fetch ?? fetch)(url, init);
        await rejectForeignError(response, this.address, this.#advice);
        return response;
      },
    });
  }

  /** To end the message of a failure that a wrong address would explain. */
  get #advice(): string {
    return this.#hasAnswered ? "" : ` ${adviceOn(this.address)}`;
  }

  #headers(token: string): Record<string, string> {
    return { "accept-language": this.language, ...(token && { authorization: `Bearer ${token}` }) };
  }

  #failure(error: unknown, signal: AbortSignal, watchdog: Watchdog): unknown {
    if (signal.aborted) return signal.reason;
    if (watchdog.signal.aborted)
      return new UnavailableError(`The server at ${this.address} gave no answer in time.`);
    const failure = failureOf(error, this.address, this.#advice);
    if (failure.reason) this.noteAnswer();
    return failure;
  }
}

async function* only<Message>(message: Message): AsyncGenerator<Message> {
  yield message;
}
