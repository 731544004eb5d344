import type { CallOptions } from "../options.ts";

/** Each page of a list, asked for as it is needed: `pages(client.table.listGames, { unfinishedOnly: true })`. */
export async function* pages<Request extends { pageToken?: string }, Page extends { nextPageToken: string }>(
  list: (request: Request, options?: CallOptions) => Promise<Page>,
  request: NoInfer<Request>,
  options: CallOptions = {},
): AsyncGenerator<Page, void> {
  for (let next = request; ; ) {
    const page = await list(next, options);
    yield page;
    if (!page.nextPageToken) return;
    next = { ...request, pageToken: page.nextPageToken };
  }
}
