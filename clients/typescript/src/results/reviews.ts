// Reviews of any length, of which the server does a part at a time.

import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { checkOptions, FUNCTION } from "../checks.ts";
import type { Client } from "../client.ts";
import { isRefusal } from "../errors.ts";
import type { ReviewedDecision } from "../generated/hearts/v1/advice_pb.ts";
import { Reason } from "../generated/hearts/v1/errors_pb.ts";
import {
  type ListMistakesRequestSchema,
  type ListMistakesResponse,
  type ReviewGameRequestSchema,
  type ReviewGameResponse,
  ReviewGameResponseSchema,
} from "../generated/hearts/v1/table_service_pb.ts";
import { RETRY_OPTIONS, type RetryOptions } from "../options.ts";

const DEALS_IN_A_PART = 50;
/** As the server picks the worst mistakes. */
const [WORST_MISTAKES, POINTS_A_WIN] = [3, 20];

export type ReviewRequest = MessageInitShape<typeof ReviewGameRequestSchema>;
export type MistakesRequest = MessageInitShape<typeof ListMistakesRequestSchema>;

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
  }
}

export async function review(
  client: Client,
  request: ReviewRequest,
  options: RetryOptions,
): Promise<ReviewGameResponse> {
  try {
    return await client.table.reviewGame(request, options);
  } catch (error) {
    if (!isRefusal(error, Reason.REVIEW_TOO_LARGE)) throw error;
  }
  const parts: ReviewGameResponse[] = [];
  const last = request.lastDeal ?? Number.POSITIVE_INFINITY;
  // Without a last deal, the game's end is found by halving the part that goes beyond it.
  for (let [deal, size] = [request.deal ?? 1, DEALS_IN_A_PART]; size > 0 && deal <= last; ) {
    const lastDeal = Math.min(deal + size - 1, last);
    try {
      parts.push(await client.table.reviewGame({ ...request, deal, lastDeal }, options));
      deal = lastDeal + 1;
    } catch (error) {
      if (!isRefusal(error, Reason.DEAL_NOT_FINISHED) || parts.length === 0) throw error;
      size = Math.floor(size / 2);
    }
  }
  return joined(parts);
}

function joined(parts: ReviewGameResponse[]): ReviewGameResponse {
  const cost = ({ pointsLost, chanceLost = 0 }: ReviewedDecision) =>
    Math.max(pointsLost, POINTS_A_WIN * chanceLost);
  const worstFirst = parts.flatMap((part) => part.mistakes).sort((one, other) => cost(other) - cost(one));
  return create(ReviewGameResponseSchema, {
    seat: parts[0]?.seat,
    decisions: parts.flatMap((part) => part.decisions),
    mistakes: worstFirst.slice(0, WORST_MISTAKES),
  });
}
