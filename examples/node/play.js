// Plays a game against bots, knowing nothing but the proto files: npm install && node play.js HOST:PORT
// A real client would also repeat a call that fails with UNAVAILABLE, and resume a watch that breaks.

import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const address = process.argv[2];
if (!address) {
  console.error("Usage: node play.js HOST:PORT");
  process.exit(2);
}

const protos = protoLoader.loadSync(["hearts/v1/player_service.proto", "hearts/v1/table_service.proto"], {
  includeDirs: [fileURLToPath(new URL("../../proto", import.meta.url))],
  enums: String,
  defaults: true, // or seat 0 and a total of 0 would be undefined
});
const { PlayerService, TableService } = grpc.loadPackageDefinition(protos).hearts.v1;
const players = new PlayerService(address, grpc.credentials.createInsecure());
const table = new TableService(address, grpc.credentials.createInsecure());
const metadata = new grpc.Metadata();

const call = (service, method, request) => promisify(service[method]).call(service, request, metadata);
const command = (method, request) => call(table, method, { requestId: randomUUID(), ...request });

/** A refusal's reason, which is for programs, and its sentence, which is for the player. */
function explain(error) {
  const [trailer] = error.metadata?.get("hearts-refusal-bin") ?? [];
  if (!trailer) return error.message;
  const { reason, message } = protos["hearts.v1.Refusal"].deserialize(trailer);
  return `${reason}: ${message}`;
}

async function play() {
  const guest = await call(players, "SignInAsGuest", { displayName: "Node" });
  metadata.set("authorization", `Bearer ${guest.accessToken.token}`);

  const { game } = await command("CreateGame", { level: "LEVEL_EASY" });
  const { gameId, seat, occupants } = game;
  console.log(`Game ${gameId}`);

  // A game begins with a pass, so this card is refused.
  await command("PlayCard", { gameId, turn: game.turn.number, card: game.hand.cards[0] }).catch((error) =>
    console.log(`Refused, ${explain(error)}`),
  );

  let answered;
  for await (const { snapshot, updates } of table.Watch({ gameId }, metadata)) {
    const now = updates.at(-1) ?? snapshot;
    if (!now) continue; // a heartbeat
    const { phase, turn, hand, gameEnded } = now;
    if (gameEnded) {
      const { totals, ranks } = gameEnded.outcome;
      occupants.forEach(({ displayName }, each) => console.log(`${displayName}: ${totals[each]}`));
      if (ranks.includes(1)) console.log(`Winner: ${occupants[ranks.indexOf(1)].displayName}`);
    } else if (turn.seats.includes(seat) && turn.number !== answered) {
      answered = turn.number; // the others' passes may bring this turn again before ours shows
      const [move, cards] = [{ gameId, turn: turn.number }, hand.legalCards];
      if (phase === "PHASE_PASSING") await command("PassCards", { ...move, cards: cards.slice(-3) });
      else await command("PlayCard", { ...move, card: cards[0] });
    }
  }
}

await play().catch((error) => {
  console.error(explain(error));
  process.exit(1);
});
