// SHA-256 (FIPS 180-4) and its HMAC (RFC 2104). A page on a plain-HTTP origin has no `crypto.subtle` to do them.

const BLOCK_BYTES = 64;

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor !== 0),
);
const fraction = (root: number) => ((root % 1) * 2 ** 32) | 0;
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

type State = [number, number, number, number, number, number, number, number];

export function sha256(message: Uint8Array): Uint8Array<ArrayBuffer> {
  const padded = new Uint8Array(BLOCK_BYTES * Math.ceil((message.length + 9) / BLOCK_BYTES));
  padded.set(message);
  padded[message.length] = 0x80;
  new DataView(padded.buffer).setBigUint64(padded.length - 8, BigInt(8 * message.length));
  const hash = new DataView(new ArrayBuffer(32));
  for (const [index, word] of FIRST_STATE.entries()) hash.setInt32(4 * index, word);
  for (let start = 0; start < padded.length; start += BLOCK_BYTES) {
    compress(hash, padded.subarray(start, start + BLOCK_BYTES));
  }
  return new Uint8Array(hash.buffer);
}

export function hmacSha256(key: Uint8Array, message: Uint8Array): Uint8Array<ArrayBuffer> {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(key.length > BLOCK_BYTES ? sha256(key) : key);
  const keyed = (pad: number, text: Uint8Array) =>
    sha256(Uint8Array.from([...block.map((byte) => byte ^ pad), ...text]));
  return keyed(0x5c, keyed(0x36, message));
}

function compress(hash: DataView, block: Uint8Array): void {
  const schedule = new DataView(new ArrayBuffer(4 * ROUND_CONSTANTS.length));
  new Uint8Array(schedule.buffer).set(block);
  const word = (round: number) => schedule.getInt32(4 * round);
  let [a, b, c, d, e, f, g, h] = FIRST_STATE.map((_, index) => hash.getInt32(4 * index)) as State;
  for (const [round, constant] of ROUND_CONSTANTS.entries()) {
    if (round >= 16) {
      const [x, y] = [word(round - 15), word(round - 2)];
      const mixed = (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
      schedule.setInt32(4 * round, word(round - 16) + word(round - 7) + mixed);
    }
    const [choice, majority] = [(e & f) ^ (~e & g), (a & b) ^ (a & c) ^ (b & c)];
    const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + constant + word(round);
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  for (const [index, added] of [a, b, c, d, e, f, g, h].entries()) {
    hash.setInt32(4 * index, hash.getInt32(4 * index) + added);
  }
}

function rotate(word: number, bits: number): number {
  return (word >>> bits) | (word << (32 - bits));
}
