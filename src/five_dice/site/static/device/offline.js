/** Installs the service worker, and has it complete its copy of the site. */

import { language } from "../language/messages.js";

let started = false;

/** Marks the document `data-offline="ready"` once the whole site works without a network. */
export async function keepOffline() {
  if (started) return;
  started = true;
  try {
    const { serviceWorker } = navigator;
    const wasKept = Boolean(serviceWorker.controller);
    const wanted = new URL(`../languages/${language()}/`, import.meta.url).href;
    const complete = () => serviceWorker.controller?.postMessage(wanted);
    serviceWorker.onmessage = ({ data }) => (document.documentElement.dataset.offline = data);
    serviceWorker.addEventListener("controllerchange", () => {
      if (wasKept && isUntouchedGame()) location.reload();
      else complete();
    });
    const update = async () => {
      const registration = await serviceWorker.register("service-worker.js");
      if (wasKept) await registration.update();
    };
    addEventListener("online", () => {
      complete();
      update().catch(() => {});
    });
    complete();
    await update();
  } catch {
    // Offline, without HTTPS or with storage blocked, the game plays all the same.
  }
}

/** Then a new version, which may open on other rules, can be shown at once and spoil nothing. */
function isUntouchedGame() {
  const isGame = /\/(index(\.html)?)?$/.test(location.pathname);
  return isGame && navigator.userActivation?.hasBeenActive === false;
}
