// Reviews of any length, of which the server does a part at a time.

import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { checkOptions, FUNCTION } from "../checks.ts";
import type { Client } from "../client.ts";
import { pause } from "../connection/timers.ts";
import { isRefusal } from "../errors.ts";
import type { ReviewedDecision } from "../generated/hearts/v1/advice_pb.ts";
import { Reason } from "../generated/hearts/v1/errors_pb.ts";
import {
  type ListMistakesRequestSchema,
  type ListMistakesResponse,
  type ReviewGameRequest,
  type ReviewGameResponse,
  ReviewGameResponseSchema,
} from "../generated/hearts/v1/table_service_pb.ts";
import { RETRY_OPTIONS, type RetryOptions } from "../options.ts";
import { type PlayedGame, withGameChoice } from "./played-game.ts";

/** Enough for nearly any game to 100, and few enough that a failure loses little. The server allows 50. */
const DEALS_IN_A_PART = 20;
const PAUSE_BETWEEN_CALLS = 500;
/** As the server picks the worst mistakes. */
const [WORST_MISTAKES, POINTS_A_WIN] = [3, 20];

export type ReviewRequest = PlayedGame & Pick<Partial<ReviewGameRequest>, "seat" | "deal" | "lastDeal">;
export type MistakesRequest = MessageInitShape<typeof ListMistakesRequestSchema>;

export interface ReviewPart {
  /** The last deal that has been judged. */
  lastDeal: number;
  review: ReviewGameResponse;
}

export interface MistakesOptions extends RetryOptions {
  /** Told of each partial answer. */
  onProgress?: ((soFar: ListMistakesResponse) => void) | undefined;
}

export async function mistakes(
  client: Client,
  request: MistakesRequest,
  options: MistakesOptions,
): Promise<ListMistakesResponse> {
  checkOptions("mistakes", options, { ...RETRY_OPTIONS, onProgress: FUNCTION });
  const { onProgress, ...call } = options;
  for (;;) {
    const found = await client.table.listMistakes(request, call);
    if (found.complete) return found;
    onProgress?.(found);
    await pause(PAUSE_BETWEEN_CALLS, call.signal);
  }
}

export async function review(
  client: Client,
  request: ReviewRequest,
  options: RetryOptions,
): Promise<ReviewGameResponse> {
  try {
    return await client.table.reviewGame(withGameChoice("review", request), options);
  } catch (error) {
    if (!isRefusal(error, Reason.REVIEW_TOO_LARGE)) throw error;
  }
  const parts: ReviewGameResponse[] = [];
  for await (const part of reviewParts(client, request, options)) parts.push(part.review);
  return joined(parts);
}

export async function* reviewParts(
  client: Client,
  request: ReviewRequest,
  options: RetryOptions,
): AsyncGenerator<ReviewPart, void> {
  const whole = withGameChoice("reviewParts", request);
  const [first, last] = [request.deal ?? 1, request.lastDeal ?? request.deal ?? Number.POSITIVE_INFINITY];
  for (let [deal, size] = [first, DEALS_IN_A_PART]; size > 0 && deal <= last; ) {
    const lastDeal = Math.min(deal + size - 1, last);
    try {
      yield { lastDeal, review: await client.table.reviewGame({ ...whole, deal, lastDeal }, options) };
      deal = lastDeal + 1;
    } catch (error) {
      // Without a last deal, the game's end is found by halving the part that goes beyond it.
      if (!isRefusal(error, Reason.DEAL_NOT_FINISHED) || Number.isFinite(last)) throw error;
      size = Math.floor(size / 2);
    }
  }
}

/** Sorts decisions as the server ranks mistakes: the costliest first. */
export function byCost(one: ReviewedDecision, other: ReviewedDecision): number {
  const cost = ({ pointsLost, chanceLost = 0 }: ReviewedDecision) =>
    Math.max(pointsLost, POINTS_A_WIN * chanceLost);
  return cost(other) - cost(one);
}

function joined(parts: ReviewGameResponse[]): ReviewGameResponse {
  const worstFirst = parts.flatMap((part) => part.mistakes).sort(byCost);
  return create(ReviewGameResponseSchema, {
    seat: parts[0]?.seat,
    decisions: parts.flatMap((part) => part.decisions),
    mistakes: worstFirst.slice(0, WORST_MISTAKES),
  });
}
