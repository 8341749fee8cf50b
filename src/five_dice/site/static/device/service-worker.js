/** Keeps one whole version of the site for offline use. The coach caches its table itself. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Both are filled in when the site is assembled.
const VERSION = "SITE_VERSION";
const FILES = ["SITE_FILES"];

const SCOPE = worker.registration.scope;
const FAMILY = `five-dice ${SCOPE} `;
const CACHE = FAMILY + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = address.slice(SCOPE.length) || "index.html";
  // Some hosts drop ".html" from addresses.
  const file = FILES.find((file) => file === name || file === `${name}.html`);
  if (file) event.respondWith(respond(file, request));
});

async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, at) => cache.put(file, responses[at])));
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: file.includes("/") ? "default" : "no-cache" });
  const body = await response.blob();
  if (!response.ok || (file.endsWith(".html") && !(await body.text()).includes(VERSION))) {
    throw new Error(`${file} is missing, or belongs to another version`);
  }
  // Made anew, because a response that was redirected cannot answer a navigation.
  return new Response(body, { headers: { "Content-Type": body.type } });
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function respond(file, request) {
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}
