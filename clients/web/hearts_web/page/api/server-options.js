// What this server allows: guests, accounts, and tables that players host.

/** @import { GetServerOptionsResponse } from "#api" */
import { callAsNobody } from "./calls.js";

/** @type {Promise<GetServerOptionsResponse> | undefined} */
let asked;

/** Asked once for each load of the page, and again only after a failure. */
export function serverOptions() {
  asked ??= callAsNobody("PlayerService/GetServerOptions", {}).catch((error) => {
    asked = undefined;
    throw error;
  });
  return asked;
}
