// A refused or failed call, with the details that Connect carries as base64 protobuf.

/** @import { Refusal } from "../sdk.js" */

/** Connect's names for the gRPC statuses, from 1 up. */
export const CODES = `canceled unknown invalid_argument deadline_exceeded not_found already_exists
  permission_denied resource_exhausted failed_precondition aborted out_of_range unimplemented internal
  unavailable data_loss unauthenticated`.split(/\s+/);

/** @typedef {{code?: string, message?: string, details?: {type: string, value: string}[]}} ConnectError */

export class ApiError extends Error {
  /** @param {ConnectError} error */
  constructor({ code = "unknown", message = "", details = [] }) {
    super(message || code);
    const detail = (/** @type {string} */ type) => fields(details.find((each) => each.type === type)?.value);
    const delay = inner(new Map(detail("google.rpc.RetryInfo")).get(1));
    const info = detail("google.rpc.ErrorInfo");
    const entries = info.filter(([number]) => number === 3).map(([, entry]) => inner(entry));
    /** Connect's name for the gRPC status, such as "failed_precondition". */
    this.code = code;
    /** A `Reason` without its "REASON_", or empty if the server was not reached. */
    this.reason = text(new Map(info).get(1));
    /** What the reason is about, such as a "game_id". */
    this.metadata = Object.fromEntries(entries.map((entry) => [text(entry.get(1)), text(entry.get(2))]));
    /** The server's sentence for the player, or empty. */
    this.sentence = text(new Map(detail("google.rpc.LocalizedMessage")).get(2));
    /** How long the server asks the client to wait, in milliseconds. */
    this.retryDelay = Number(delay.get(1) ?? 0) * 1e3 + Number(delay.get(2) ?? 0) / 1e6;
  }

  /** Whether the command may or may not have happened, and is worth sending again. */
  get isOutage() {
    return this.code === "unavailable" || this.code === "deadline_exceeded";
  }
}

/**
 * A socket says in plain fields what Connect says in details.
 * @param {Refusal} refusal
 */
export function fromRefusal({ code, reason, message, metadata, retryDelay = "0s" }) {
  const error = new ApiError({ code: CODES[code - 1] ?? "unknown", message });
  // A reason that the gateway does not know comes as a number.
  error.reason = String(reason).replace("REASON_", "");
  error.metadata = metadata;
  error.sentence = message;
  error.retryDelay = 1000 * Number.parseFloat(retryDelay);
  return error;
}

/**
 * @param {unknown} error
 * @param {...string} reasons
 */
export function isRefusal(error, ...reasons) {
  return error instanceof ApiError && reasons.includes(error.reason);
}

/** @typedef {number | Uint8Array | undefined} Field */

const bytes = (/** @type {Field} */ field) => (field instanceof Uint8Array ? field : new Uint8Array());
const text = (/** @type {Field} */ field) => new TextDecoder().decode(bytes(field));
const inner = (/** @type {Field} */ field) => new Map(readFields(bytes(field)));

/** @param {string} [base64] */
function fields(base64 = "") {
  return readFields(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
}

/**
 * Enough of the protobuf wire format for the three details, which hold only varints and lengths.
 * @param {Uint8Array} message
 */
function readFields(message) {
  /** @type {[number: number, value: Field][]} */
  const found = [];
  let at = 0;
  const varint = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = message[at++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  };
  while (at < message.length) {
    const [tag, value] = [varint(), varint()];
    const hasLength = (tag & 7) === 2;
    found.push([tag >> 3, hasLength ? message.subarray(at, at + value) : value]);
    if (hasLength) at += value;
  }
  return found;
}
