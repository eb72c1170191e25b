// Tells the player of their turn while they look elsewhere, if they have asked for that.

/** @param {string} text */
export async function notify(text) {
  if (!document.hidden) return;
  const options = { tag: "turn", icon: new URL("icon-192.png", import.meta.url).href };
  // Phones notify only through a service worker.
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration) return registration.showNotification(text, options);
  new Notification(text, options).onclick = () => focus();
}
