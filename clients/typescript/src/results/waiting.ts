// Waiting for results until the scoring service has caught up with the table service.

import { checkOptions } from "../checks.ts";
import type { Client } from "../client.ts";
import { pause } from "../connection/timers.ts";
import type { GetDailyResponse } from "../generated/hearts/v1/scoring_service_pb.ts";
import { codeIn } from "../links.ts";
import { PATIENCE, RETRY_OPTIONS, type RetryOptions } from "../options.ts";

const [SHORTEST_PAUSE, LONGEST_PAUSE] = [100, 5000];
const WAIT_OPTIONS = { ...RETRY_OPTIONS, waitMs: PATIENCE };
const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export interface WaitOptions extends RetryOptions {
  /** How long to wait for par, and for the result of a game that has just ended. After that, there is what there is. */
  waitMs?: number | undefined;
}

/**
 * Gives each answer, after ever longer pauses, until one is complete or `waitMs` has passed. By default it never gives
 * up. It is for a screen that shows results while they are still `pending`.
 */
export async function* askUntil<Answer>(
  ask: (options: RetryOptions) => Promise<Answer>,
  isComplete: (answer: Answer, options: RetryOptions) => boolean | Promise<boolean>,
  options: WaitOptions = {},
): AsyncGenerator<Answer, void> {
  checkOptions("askUntil", options, WAIT_OPTIONS);
  const { waitMs = Number.POSITIVE_INFINITY, ...call } = options;
  const giveUpAt = Date.now() + waitMs;
  for (let wait = SHORTEST_PAUSE; ; wait = Math.min(1.5 * wait, LONGEST_PAUSE)) {
    const answer = await ask(call);
    yield answer;
    if (Date.now() >= giveUpAt || (await isComplete(answer, call))) return;
    await pause(Math.min(wait, giveUpAt - Date.now()), call.signal);
  }
}

/** The last answer of `askUntil`, which by default is the first. */
async function lastAnswer<Answer>(
  ...[ask, isComplete, options]: Parameters<typeof askUntil<Answer>>
): Promise<Answer> {
  let last!: Answer;
  for await (last of askUntil(ask, isComplete, { ...options, waitMs: options?.waitMs ?? 0 }));
  return last;
}

export async function daily(client: Client, date: string, options: WaitOptions): Promise<GetDailyResponse> {
  checkOptions("daily", options, WAIT_OPTIONS);
  const request = { date };
  async function isComplete({ day, par, result }: GetDailyResponse, call: RetryOptions) {
    request.date = day?.date ?? date; // midnight must not change the question
    if (par === undefined || result) return par !== undefined;
    // Only an attempt that has just ended can be unscored, so the newest games are enough.
    const { games } = await client.table.listGames({}, call);
    return !games.some((game) => game.outcome && game.daily?.day?.date === request.date);
  }
  return lastAnswer((call) => client.scoring.getDaily(request, call), isComplete, options);
}

/** Results of a tournament that is named by its code, its link or its id, or as "weekly". */
export async function tournamentResults<Results extends { pending: boolean }>(
  client: Client,
  tournament: string,
  list: (tournamentId: string, options: RetryOptions) => Promise<Results>,
  options: WaitOptions,
): Promise<Results> {
  checkOptions("a tournament's results", options, WAIT_OPTIONS);
  const [code, { waitMs, ...call }] = [codeIn(tournament, "tournament"), options];
  const found = ID.test(code) ? undefined : await client.tournament.getTournament({ tournament: code }, call);
  const id = found?.tournament?.tournamentId ?? code;
  return lastAnswer(
    (each) => list(id, each),
    ({ pending }) => !pending,
    options,
  );
}
