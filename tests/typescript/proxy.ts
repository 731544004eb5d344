// A proxy in front of the real gateway, which notes each call and can make it go wrong.

import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Client, type ClientOptions } from "hearts-client";
import { WebSocket, WebSocketServer } from "ws";
import { address } from "./system.ts";

export interface Call {
  /** As the SDK's method is called, such as "playCard". */
  rpc: string;
  via: "http" | "socket";
  token: string;
  request: Record<string, unknown>;
  time: number;
}

/** Of these, only "lose the answer" and "spoil the token" let the call reach the server. */
export type Fault = "lose the answer" | "spoil the token" | "hang" | "hang up" | Answer;

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

const ENVELOPE_HEADER_BYTES = 5;

export class FaultyProxy {
  readonly calls: Call[] = [];
  /** For every call that has no fault of its own. */
  fault: Fault | undefined;
  blocksSockets = false;
  readonly #faults = new Map<string, Fault[]>();
  /** The sockets and unfinished calls, each with a way to cut it. */
  readonly #open = new Map<object, () => void>();
  readonly #sockets = new WebSocketServer({ noServer: true });
  readonly #server = createServer((incoming, outgoing) => this.#relayCall(incoming, outgoing));
  readonly #test: TestContext;

  /** It stops with the test. */
  static async start(test: TestContext): Promise<FaultyProxy> {
    const proxy = new FaultyProxy(test);
    await once(proxy.#server.listen(0, "127.0.0.1"), "listening");
    return proxy;
  }

  private constructor(test: TestContext) {
    this.#test = test;
    this.#server.keepAliveTimeout = 0; // or a test that is held up might meet a break that it did not ask for
    this.#server.on("upgrade", (incoming, connection, head) => this.#relaySocket(incoming, connection, head));
    test.after(() => {
      this.cut();
      this.#server.close().closeAllConnections();
    });
  }

  get address(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  get rpcs(): string[] {
    return this.calls.map(({ rpc }) => rpc);
  }

  get openCount(): number {
    return this.#open.size;
  }

  /** One that goes through this proxy, and is as patient as a busy test machine needs. */
  client(options: Partial<ClientOptions> = {}): Client {
    const patient = { timeoutMs: 60_000, retryForMs: 60_000 };
    const client = new Client({ address: this.address, WebSocket: null, ...patient, ...options });
    this.#test.after(() => client.close());
    return client;
  }

  callsOf(rpc: string): Call[] {
    return this.calls.filter((call) => call.rpc === rpc);
  }

  /** One fault for each of the next calls of that RPC. A socket knows only "lose the answer". */
  fail(rpc: string, ...faults: Fault[]): void {
    this.#faults.set(rpc, faults);
  }

  cut(): void {
    for (const cut of this.#open.values()) cut();
  }

  #note(call: Omit<Call, "time">): Fault | undefined {
    this.calls.push({ ...call, time: performance.now() });
    return this.#faults.get(call.rpc)?.shift() ?? this.fault;
  }

  async #relayCall(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const { url = "", headers } = incoming;
    const cut = () => void outgoing.destroy();
    this.#open.set(outgoing, cut);
    outgoing.on("close", () => this.#open.delete(outgoing));
    const body = await buffer(incoming).catch(cut);
    if (!body || outgoing.destroyed) return;
    const isStream = headers["content-type"] === "application/connect+json";
    const fault = this.#note({
      rpc: url.replace(/.*\/(.)/, (_, first) => first.toLowerCase()),
      via: "http",
      token: headers.authorization?.replace("Bearer ", "") ?? "",
      request: JSON.parse(body.subarray(isStream ? ENVELOPE_HEADER_BYTES : 0).toString()),
    });
    if (fault === "hang") return;
    if (fault === "hang up") return cut();
    if (typeof fault === "object")
      return void outgoing.writeHead(fault.status, fault.headers).end(fault.body);
    if (fault === "spoil the token") headers.authorization = "Bearer spoilt";
    const upstream = request(address + url, { method: "POST", headers, agent: false }, (answer) => {
      if (fault === "lose the answer") return cut();
      answer.on("error", cut).pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    outgoing.on("close", () => upstream.destroy());
    upstream.on("error", cut).end(body);
  }

  #relaySocket(incoming: IncomingMessage, connection: Duplex, head: Buffer): void {
    if (this.blocksSockets) {
      connection.destroy();
      return;
    }
    this.#sockets.handleUpgrade(incoming, connection, head, (client) => {
      const server = new WebSocket(address.replace("http", "ws") + incoming.url);
      const cut = () => {
        this.#open.delete(client);
        for (const end of [client, server]) end.terminate();
      };
      this.#open.set(client, cut);
      for (const end of [client, server]) end.on("close", cut).on("error", cut);
      let lostTag: string | undefined;
      client.on("message", (frame) => {
        const { tag, token, ...command } = JSON.parse(String(frame)).commands[0];
        const [rpc = ""] = Object.keys(command);
        if (this.#note({ rpc, via: "socket", token, request: command[rpc] })) lostTag = tag;
        server.send(String(frame));
      });
      server.on("message", (frame) => {
        const results: { tag: string }[] = JSON.parse(String(frame)).results;
        if (results.some(({ tag }) => tag === lostTag)) cut();
        else client.send(String(frame));
      });
    });
  }
}

export async function eventually(condition: () => unknown): Promise<void> {
  const deadline = performance.now() + 60_000;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`This never came true: ${condition}`);
    await setTimeout(10);
  }
}
