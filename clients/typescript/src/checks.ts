// Plain JavaScript has no compiler to catch a misspelt option, which would otherwise be ignored.

export interface Kind {
  description: string;
  accepts(value: unknown): boolean;
}

export type Checks<Options> = Record<keyof Options, Kind>;

export function kind(description: string, accepts: (value: unknown) => boolean): Kind {
  return { description, accepts };
}

export const TEXT = kind("a string", (value) => typeof value === "string");
export const FLAG = kind("true or false", (value) => typeof value === "boolean");
export const FUNCTION = kind("a function", (value) => typeof value === "function");

export function oneOf(...kinds: Kind[]): Kind {
  const description = kinds.map((each) => each.description).join(" or ");
  return kind(description, (value) => kinds.some((each) => each.accepts(value)));
}

export function objectWith(...methods: string[]): Kind {
  return kind(
    `an object with ${methods.map((name) => `${name}()`).join(" and ")}`,
    (value) => isObject(value) && methods.every((name) => FUNCTION.accepts(value[name])),
  );
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Throws a TypeError that names the option. Its value is left out, since it may be a secret. */
export function checkOptions(owner: string, options: unknown, checks: Record<string, Kind>): void {
  if (!isObject(options)) throw new TypeError(`The options of ${owner} must be an object.`);
  for (const [name, value] of Object.entries(options)) {
    const check = Object.hasOwn(checks, name) ? checks[name] : undefined;
    if (!check) throw unknownName(owner, "option", name, Object.keys(checks));
    if (value !== undefined && !check.accepts(value)) {
      throw new TypeError(`The option ${name} of ${owner} must be ${check.description}.`);
    }
  }
}

export function unknownName(owner: string, noun: string, name: string, known: string[]): TypeError {
  const plain = (text: string) => text.toLowerCase().replaceAll("_", "");
  const near = known.find((each) => plain(each) === plain(name) || plain(each) === `${plain(name)}ms`);
  const help = near ? `Did you mean ${near}?` : `It has ${known.join(", ") || "none"}.`;
  return new TypeError(`${owner} has no ${noun} ${name}. ${help}`);
}

/** A secret that can be sent in a header. As read from a file, it may end in a newline. */
export function sendable(secret: unknown, what: string): string {
  const trimmed = typeof secret === "string" ? secret.trim() : "";
  if (!/^[ -~]+$/.test(trimmed)) throw new TypeError(`The ${what} must be one line of printable ASCII.`);
  return trimmed;
}
