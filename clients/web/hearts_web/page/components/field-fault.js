import { h } from "../browser/dom.js";

/**
 * Says beside a field what is wrong with it. Until `complain("")`, its form cannot be sent.
 * @param {HTMLInputElement} field
 */
export function fieldFault(field) {
  const fault = h("p", { class: "field-fault", role: "alert" });
  const complain = (/** @type {string} */ text) => {
    field.setCustomValidity(text);
    field.ariaInvalid = String(text !== "");
    fault.textContent = text;
  };
  return { fault, complain };
}
