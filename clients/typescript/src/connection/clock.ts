import { type Timestamp, timestampMs } from "@bufbuild/protobuf/wkt";

/** A Date header has whole seconds, and may have waited in a proxy. */
const HEADER_PRECISION = 5000;

/** The server's clock. A phone's own may be minutes out, and deadlines are the server's. */
export class ServerClock {
  #skew = 0;

  now(): number {
    return Date.now() + this.#skew;
  }

  /** From a message that has just arrived. */
  learn(serverTime: Timestamp | undefined): void {
    if (serverTime) this.#skew = timestampMs(serverTime) - Date.now();
  }

  learnRoughly(headers: Headers): void {
    const skew = Date.parse(headers.get("date") ?? "") - Date.now();
    if (Math.abs(skew - this.#skew) > HEADER_PRECISION) this.#skew = skew;
  }
}
