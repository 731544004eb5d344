const EXAMPLE = 'such as "https://hearts.example" or "http://127.0.0.1:8080"';
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?([/?#]|$)/i;

/**
 * The gateway's URL, without a last slash. A pasted link to one of the page's screens will do. Without a
 * scheme, only this machine is spoken to in the clear.
 */
export function baseUrlOf(address: string | undefined): string {
  const text = address?.trim() ?? "";
  const scheme = text.includes("://") ? "" : LOOPBACK.test(text) ? "http://" : "https://";
  const url = text.startsWith("/") ? undefined : parsed(scheme + text);
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new TypeError(`The address must be that of the server's web page, ${EXAMPLE}.`);
  }
  if (url.username || url.password) throw new TypeError("The address must have no user name or password.");
  return url.origin + url.pathname.replace(/(\/index\.html)?\/*$/, "");
}

/** What to check if no server has yet answered there. A browser hides from a page that CORS was the cause. */
export function adviceOn(address: string): string {
  const { origin, pathname } = new URL(address);
  const doubt = pathname === "/" ? "not its gRPC port" : `perhaps ${origin} without ${pathname}`;
  const advice = `The address must be that of the server's web page, and ${doubt}.`;
  const site = globalThis.location?.origin;
  if (!site || site === origin) return advice;
  return `${advice} The server must list ${site} in HEARTS_CORS_ORIGINS.`;
}

function parsed(url: string): URL | undefined {
  try {
    return new URL(url);
  } catch {
    return undefined;
  }
}
