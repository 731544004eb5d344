// The key, which is kept for this tab alone, and the calls that are made with it.

/** @import { DescribeKeyResponse } from "../../hearts_web/page/sdk.js" */
import { Operator } from "../../hearts_web/page/sdk.js";
import { language } from "./web-page.js";

const ITEM = "hearts.console-key";

/** @type {DescribeKeyResponse | undefined} */
let described;

const token = () => sessionStorage.getItem(ITEM) ?? "";

/** @returns {Promise<DescribeKeyResponse | undefined>} Undefined until a key has been given. */
export async function describeKey() {
  if (token()) described ??= await operator().admin.describeKey({});
  return described;
}

/** @param {string} key It is kept only if the server knows it. */
export async function useKey(key) {
  described = await operator(key).admin.describeKey({});
  sessionStorage.setItem(ITEM, key);
}

export function forgetKey() {
  sessionStorage.removeItem(ITEM);
  described = undefined;
}

/** @param {string} call Such as "BanPlayer". */
export function may(call) {
  return described?.calls.includes(call) ?? false;
}

/** Its calls are not retried, so that whoever runs the server sees an outage at once. */
export function operator(key = token()) {
  return new Operator({ address: location.origin, key, language, retryForMs: 0 });
}
