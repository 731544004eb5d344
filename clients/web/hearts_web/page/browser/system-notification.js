// Notifications that the device shows outside the page.

/** A plain-HTTP origin has none, and nor has an iPhone until the page is on its home screen. */
export const canNotify = isSecureContext && "Notification" in window;

export function mayNotify() {
  return canNotify && Notification.permission === "granted";
}

/** Call it only when the person has asked for notifications. */
export async function askToNotify() {
  return (await Notification.requestPermission()) === "granted";
}

/**
 * A tap on it leads back to this screen.
 * @param {string} title
 * @param {string} tag It replaces any other with this tag.
 * @returns {Promise<() => void>} Takes it down.
 */
export async function notify(title, tag) {
  const options = { body: "Hearts", tag, icon: "art/icon.svg", data: { url: location.href } };
  try {
    const shown = new Notification(title, options);
    shown.addEventListener("click", () => focus());
    return () => shown.close();
  } catch {
    // Phones let only a service worker show one.
    const worker = await navigator.serviceWorker?.getRegistration();
    if (!worker?.active) return () => {};
    await worker.showNotification(title, options);
    return async () => {
      for (const shown of await worker.getNotifications({ tag })) shown.close();
    };
  }
}
