/** Unlike `randomUUID`, `getRandomValues` is there on a plain-HTTP origin too. */
export function randomBytes(length: number): Uint8Array<ArrayBuffer> {
  return crypto.getRandomValues(new Uint8Array(length));
}
