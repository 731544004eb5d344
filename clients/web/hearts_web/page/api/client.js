// The page's one client of the API.

import { Client } from "../sdk.js";

export const client = new Client({ address: location.origin });
