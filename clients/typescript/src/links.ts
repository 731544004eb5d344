/** The code in a pasted link to the page's screen for a table, a tournament or a league. A bare code stays. */
export function codeIn(typed: string, screen: "join" | "tournament" | "league" = "join"): string {
  if (typeof typed !== "string") throw new TypeError("A code or a link must be a string.");
  // The # is not asked for, since some apps write it as %23.
  return new RegExp(`^.*/${screen}/([^/?&#\\s]+)`, "is").exec(typed)?.[1] ?? typed;
}
