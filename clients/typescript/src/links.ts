/** The code in a pasted link to the page's screen for a table, a tournament or a league. A bare code stays. */
export function codeIn(typed: string, screen: "join" | "tournament" | "league" = "join"): string {
  if (typeof typed !== "string") throw new TypeError("A code or a link must be a string.");
  return new RegExp(`#/${screen}/([^/?&\\s]+)`).exec(typed)?.[1] ?? typed;
}
