import { topBar } from "../components/top-bar.js";

/** @param {HTMLElement} root */
export async function show(root) {
  root.append(topBar("Hearts"));
}
