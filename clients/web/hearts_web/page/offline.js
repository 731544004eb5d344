// What the service worker shows when the page cannot be fetched. It goes on to the page once it can.
// Whatever it imports must be among the worker's files.

import { untilReachable } from "./browser/gateway.js";
import { loadItem } from "./browser/storage.js";
import { startLanguage } from "./language/choice.js";
import { offlineScreen } from "./screens/error/offline.js";

document.documentElement.dataset.look = loadItem("look") || "pond";
await startLanguage();
document.body.append(offlineScreen());
await untilReachable();
location.replace(`/${location.search}${location.hash}`);
