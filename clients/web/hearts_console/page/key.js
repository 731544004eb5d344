// The key, which is kept for this tab alone, and the calls that are made with it.

/** @import { DescribeKeyResponse, Input, Rpcs, Streams } from "../../hearts_web/page/sdk.js" */
import { stream, unary } from "./web-page.js";

const ITEM = "hearts.console-key";

/** @type {DescribeKeyResponse | undefined} */
let described;

const token = () => sessionStorage.getItem(ITEM) ?? "";

/** @returns {Promise<DescribeKeyResponse | undefined>} Undefined until a key has been given. */
export async function describeKey() {
  if (token()) described ??= await ask("AdminService/DescribeKey", {});
  return described;
}

/** @param {string} key It is kept only if the server knows it. */
export async function useKey(key) {
  described = await unary("AdminService/DescribeKey", {}, { token: key });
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

/**
 * @template {keyof Rpcs} Method
 * @param {Method} method
 * @param {Input<Rpcs[Method]["request"]>} request
 */
export function ask(method, request) {
  return unary(method, request, { token: token() });
}

/**
 * @template {keyof Streams} Method
 * @param {Method} method
 * @param {Input<Streams[Method]["request"]>} request
 */
export function follow(method, request) {
  return stream(method, request, { token: token() });
}
