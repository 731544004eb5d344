// Waiting for results until the scoring service has caught up with the table service.

import { checkOptions } from "../checks.ts";
import type { Client } from "../client.ts";
import { pause } from "../connection/timers.ts";
import type { GetDailyResponse } from "../generated/hearts/v1/scoring_service_pb.ts";
import { codeIn } from "../links.ts";
import { PATIENCE, RETRY_OPTIONS, type RetryOptions } from "../options.ts";

const [SHORTEST_PAUSE, LONGEST_PAUSE] = [100, 2000];
const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export interface WaitOptions extends RetryOptions {
  /** How long to wait for par, and for the result of a game that has just ended. After that, there is what there is. */
  waitMs?: number | undefined;
}

/** Asks until the answer is complete or the time is up, and gives the last answer. */
async function askUntil<Answer>(
  ask: (options: RetryOptions) => Promise<Answer>,
  isComplete: (answer: Answer, options: RetryOptions) => boolean | Promise<boolean>,
  { waitMs = 0, ...options }: WaitOptions,
): Promise<Answer> {
  const giveUpAt = Date.now() + waitMs;
  for (let wait = SHORTEST_PAUSE; ; wait = Math.min(1.5 * wait, LONGEST_PAUSE)) {
    const answer = await ask(options);
    if (Date.now() >= giveUpAt || (await isComplete(answer, options))) return answer;
    await pause(Math.min(wait, giveUpAt - Date.now()), options.signal);
  }
}

export async function daily(client: Client, date: string, options: WaitOptions): Promise<GetDailyResponse> {
  checkOptions("daily", options, { ...RETRY_OPTIONS, waitMs: PATIENCE });
  const request = { date };
  async function isComplete({ day, par, result }: GetDailyResponse, call: RetryOptions) {
    request.date = day?.date ?? date; // midnight must not change the question
    if (par === undefined || result) return par !== undefined;
    // Only an attempt that has just ended can be unscored, so the newest games are enough.
    const { games } = await client.table.listGames({}, call);
    return !games.some((game) => game.outcome && game.daily?.day?.date === request.date);
  }
  return askUntil((call) => client.scoring.getDaily(request, call), isComplete, options);
}

/** Results of a tournament that is named by its code, its link or its id, or as "weekly". */
export async function tournamentResults<Results extends { pending: boolean }>(
  client: Client,
  tournament: string,
  list: (tournamentId: string, options: RetryOptions) => Promise<Results>,
  options: WaitOptions,
): Promise<Results> {
  checkOptions("a tournament's results", options, { ...RETRY_OPTIONS, waitMs: PATIENCE });
  const [code, { waitMs, ...call }] = [codeIn(tournament, "tournament"), options];
  const found = ID.test(code) ? undefined : await client.tournament.getTournament({ tournament: code }, call);
  const id = found?.tournament?.tournamentId ?? code;
  return askUntil(
    (each) => list(id, each),
    ({ pending }) => !pending,
    options,
  );
}
