/** Installs the service worker, and lets a new version take over when that can spoil nothing. */

/** @param {Promise<unknown>} loaded Settles once this page has fetched all of its own version. */
export async function keepOffline(loaded = Promise.resolve()) {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    await Promise.allSettled([loaded]);
    const handOver = () => registration.waiting?.postMessage("take over");
    const watch = () => registration.installing?.addEventListener("statechange", handOver);
    registration.addEventListener("updatefound", watch);
    watch();
    handOver();
    await registration.update();
  } catch {
    // Offline, without HTTPS or with storage blocked, the game plays all the same.
  }
}
