// What the console shares with the players' web page.

export { isDuplicate } from "../../hearts_web/page/api/view.js";
export { byId, fill, h } from "../../hearts_web/page/browser/dom.js";
export { saveFile } from "../../hearts_web/page/browser/files.js";
export { button, oneAtATime } from "../../hearts_web/page/components/button.js";
export { toggle } from "../../hearts_web/page/components/choice.js";
export { closing, openDialog } from "../../hearts_web/page/components/dialog.js";
export { moreButton } from "../../hearts_web/page/components/more-button.js";
export { explain } from "../../hearts_web/page/components/notice.js";
export { panel } from "../../hearts_web/page/components/panel.js";
export { HOUSE_RULES, ruleChanges, ruleLabels } from "../../hearts_web/page/house-rules/labels.js";
export { language } from "../../hearts_web/page/language/catalogue.js";
export {
  languages,
  onLanguageSwitch,
  otherLanguage,
  startLanguage,
  switchLanguage,
} from "../../hearts_web/page/language/choice.js";
export { tenths } from "../../hearts_web/page/language/format.js";
export { msg, plural, say, sayWithElements } from "../../hearts_web/page/language/messages.js";
export { tallies } from "../../hearts_web/page/screens/stats/tallies.js";

/** @typedef {import("../../hearts_web/page/browser/dom.js").Child} Child */
/** @typedef {import("../../hearts_web/page/language/messages.js").Message} Message */
