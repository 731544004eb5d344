// Which language the page is shown in: the address's, the player's last choice, or the browser's.

/** @import { Catalogue } from "./catalogue.js" */
import { loadItem, saveItem } from "../browser/storage.js";
import { ENGLISH, language, useCatalogue } from "./catalogue.js";

/** How long the page stays empty for a file, in milliseconds, before it goes on in English. */
const TIMEOUT = 5000;

/**
 * What each language calls itself, by tag. The gateway lists one for each catalogue.
 * @type {Record<string, string>}
 */
export let languages = { en: "English" };
let latestChoice = "";
let onSwitch = () => {};

/** If a file cannot be fetched, the page stays in English until the next load or switch. */
export async function startLanguage() {
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", loadItem("language")];
  try {
    languages = await fetchJson("languages.json");
    const [best = ENGLISH.language] = availableOf([...wanted, ...navigator.languages]);
    useCatalogue(await fetchCatalogue(best));
  } catch (error) {
    console.warn("The page's language could not be loaded.", error);
  }
}

/**
 * Throws, and changes nothing, if the catalogue cannot be fetched.
 * @param {string} tag
 */
export async function switchLanguage(tag) {
  latestChoice = tag;
  const catalogue = await fetchCatalogue(tag);
  if (tag !== latestChoice) return;
  useCatalogue(catalogue);
  saveItem("language", tag);
  forgetLanguageInAddress();
  onSwitch();
}

/** @param {() => void} listener */
export function onLanguageSwitch(listener) {
  onSwitch = listener;
}

/** The language that the player is likeliest to want in place of this one, if there is another. */
export function otherLanguage() {
  return availableOf([...navigator.languages, ...Object.keys(languages)]).find((tag) => tag !== language());
}

/**
 * The languages that match the wanted tags, in their order. "pt-PT" settles for "pt".
 * @param {string[]} wanted
 */
function availableOf(wanted) {
  const byTag = new Map(Object.keys(languages).map((tag) => [tag.toLowerCase(), tag]));
  return wanted
    .map((tag) => tag.toLowerCase())
    .flatMap((tag) => byTag.get(tag) ?? byTag.get(tag.split("-")[0]) ?? []);
}

/**
 * @param {string} tag
 * @returns {Promise<Catalogue>}
 */
async function fetchCatalogue(tag) {
  return tag === ENGLISH.language ? ENGLISH : fetchJson(`messages/${tag}.json`);
}

/** @param {string} path */
async function fetchJson(path) {
  const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response.json();
}

/** Otherwise `?lang=` would undo the player's choice at the next reload. */
function forgetLanguageInAddress() {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}
