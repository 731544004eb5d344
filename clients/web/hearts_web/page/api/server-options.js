// What this server allows: guests, accounts, tables that players host, and the phrases that they can say.

/** @import { GetServerOptionsResponse } from "../sdk.js" */
import { language } from "../language/catalogue.js";
import { client } from "./client.js";

/** @type {Record<string, Promise<GetServerOptionsResponse> | undefined>} By language. */
const asked = {};

/** Asked once for each load of the page and each language, and again only after a failure. */
export function serverOptions() {
  const tag = language();
  asked[tag] ??= client.player.getServerOptions({}).catch((error) => {
    asked[tag] = undefined;
    throw error;
  });
  return asked[tag];
}
