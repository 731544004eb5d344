// What the host can do about one person in the waiting room: move them, or remove them.

/** @import { GameView } from "../../sdk.js" */
import { client } from "../../api/client.js";
import { h } from "../../browser/dom.js";
import { button } from "../../components/button.js";
import { closing, openDialog } from "../../components/dialog.js";
import { msg, say } from "../../language/messages.js";
import { seatNames } from "../../language/names.js";
import { mayRemove, removePerson } from "../../table/controls/removing.js";

const TEXT = {
  order: msg("Play goes round the seats in order, from 1 to 4."),
  move: msg("Move to seat {number}"),
  swap: msg("Swap with {name} (seat {number})"),
  swapWithYou: msg("Swap with you (seat {number})"),
  title: msg("{name}, seat {number}"),
  remove: msg("Remove from the table"),
};

/**
 * @param {GameView} view
 * @param {string} playerId
 */
export async function openArranging(view, playerId) {
  const { gameId, occupants } = view;
  const [names, from] = [seatNames(view), occupants.findIndex((each) => each.playerId === playerId)];
  /** @param {number} seat */
  const moveButton = (seat) => {
    const swap = seat === view.seat ? TEXT.swapWithYou : TEXT.swap;
    const label = say(occupants[seat].playerId ? swap : TEXT.move, { name: names[seat], number: seat + 1 });
    const element = button(label, async () => {
      await client.table.movePlayer({ gameId, playerId, seat });
      dialog.close();
    });
    element.classList.add("wrapping");
    return element;
  };
  const remove = async () => (await removePerson(view, from)) && dialog.close();
  const moves = [...occupants.keys()].filter((seat) => seat !== from).map(moveButton);
  moves[0].autofocus = true;
  const dialog = openDialog(
    say(TEXT.title, { name: names[from], number: from + 1 }),
    h("p", { class: "soft" }, say(TEXT.order)),
    moves,
    mayRemove(view, from) && button(say(TEXT.remove), remove, { kind: "danger" }),
  );
  await closing(dialog);
}
