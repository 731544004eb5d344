import { checkOptions } from "../checks.ts";
import type { Connection } from "../connection/connection.ts";
import { Retries } from "../connection/retries.ts";
import { PlayerService } from "../generated/hearts/v1/player_service_pb.ts";
import { RETRY_OPTIONS, type RetryOptions } from "../options.ts";

/** An attempt that is cut short counts for nothing. Only a key may name a player. */
export async function downloadData(
  connection: Connection,
  options: RetryOptions,
  playerId = "",
): Promise<string> {
  checkOptions("downloadData", options, RETRY_OPTIONS);
  const retries = new Retries(connection, options);
  return retries.run(async () => {
    const attempt = { token: await retries.token(), signal: retries.signal };
    let document = "";
    for await (const part of connection.streamOnce(
      PlayerService.method.downloadData,
      { playerId },
      attempt,
    )) {
      document += part.text;
    }
    return document;
  });
}
