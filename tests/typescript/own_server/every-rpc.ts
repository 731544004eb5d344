// These tests ask for a quick match and erase a player, so they have a server of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { DescService } from "@bufbuild/protobuf";
import * as sdk from "hearts-client";
import { Client, HeartsError, isRefusal, Operator, Reason } from "hearts-client";
import { address, operatorKey, setting } from "../system.ts";

type Methods = Record<string, (request: object) => Promise<unknown> | AsyncGenerator>;

const services = Object.values<unknown>(sdk).filter(
  (value): value is DescService => (value as DescService).kind === "service",
);

/** Whether the RPC's own service answered an empty request, with a result or with a refusal of its content. */
async function reaches(caller: object, service: DescService, rpc: string): Promise<boolean> {
  const methods = Reflect.get(caller, service.name.replace("Service", "").toLowerCase()) as
    | Methods
    | undefined;
  if (!methods) return false;
  try {
    const answer = methods[rpc]({});
    if (answer instanceof Promise) await answer;
    else for await (const _ of answer) break;
    return true;
  } catch (error) {
    assert(error instanceof HeartsError && error.reason, `${rpc}: ${error}`);
    return !isRefusal(error, Reason.TOKEN_MISSING, Reason.TOKEN_INVALID, Reason.NOT_OPERATOR);
  }
}

test("a player or the operator reaches every RPC in the proto files", async () => {
  const options = { address, retryForMs: 0, timeoutMs: 60_000 };
  const reached = ["Session"]; // the streams' tests take a game's socket

  for (const service of services) {
    const [player, operator] = [new Client(options), new Operator({ ...options, key: operatorKey })];
    for (const { name, localName } of service.methods.filter(({ name }) => name !== "Session")) {
      if ((await reaches(player, service, localName)) || (await reaches(operator, service, localName))) {
        reached.push(name);
      }
    }
  }

  assert.deepEqual(reached.sort(), setting("RPCS").split(" ").sort());
});

test("the gRPC port, given in place of the gateway's, is soon an error that says so", {
  timeout: 60_000,
}, async () => {
  const client = new Client({ address: setting("GRPC") });

  await assert.rejects(client.player.getPlayer({}), {
    name: "UnavailableError",
    message: /not its gRPC port/,
  });
});
