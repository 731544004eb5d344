// Installs the service worker. A plain-HTTP origin has none, and the page works without.

import { servedVersion } from "./gateway.js";

/** @typedef {{createPolicy(name: string, rules: object): {createScriptURL(input: string): string}}} TrustedTypes */

export async function installServiceWorker() {
  const version = await servedVersion();
  if (version === undefined || !("serviceWorker" in navigator)) return;
  // At a click on a notification, the worker asks each window which screen it shows.
  navigator.serviceWorker.onmessage = ({ ports }) => ports[0]?.postMessage(location.hash.split("?")[0]);
  const rules = { createScriptURL: () => `service-worker.js?version=${version}` };
  // The content security policy lets a script's address come only from a policy, in browsers that have them.
  const { trustedTypes } = /** @type {{trustedTypes?: TrustedTypes}} */ (globalThis);
  const policy = trustedTypes?.createPolicy("service-worker", rules) ?? rules;
  try {
    await navigator.serviceWorker.register(policy.createScriptURL(""));
  } catch (error) {
    console.warn("The service worker could not be installed.", error);
  }
}
