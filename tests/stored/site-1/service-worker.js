/**
 * Keeps one whole version of the site for offline use. The solver's files come after the rest,
 * in a cache of their own: they may be slow to arrive, and outlast most versions.
 *
 * A new version takes over at once. The old one stays for the pages that were opened with it.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/**
 * Filled in when the site is assembled.
 * @type {{version: string, files: string[], made: string[]}}
 */
const SITE = JSON.parse("{\"version\": \"app-0000000001\", \"files\": [\"app-0000000001/page.js\", \"index.html\"], \"made\": [\"made/solver-0000000001.wasm\"]}");

const SCOPE = worker.registration.scope;
const FAMILY = `five-dice ${SCOPE} `;
const CACHE = FAMILY + SITE.version;
const MADE_CACHE = `five-dice-table ${SCOPE}`;

/** @type {Map<string, Promise<Response>>} */
const arriving = new Map();

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(complete(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = address.slice(SCOPE.length) || "index.html";
  // Some hosts drop ".html" from addresses.
  const file = SITE.files.find((file) => file === name || file === `${name}.html`);
  if (file) event.respondWith(kept(file, request, CACHE));
  else if (SITE.made.includes(name)) event.respondWith(madeFile(name));
  else if (/^(app-|runtime-|made\/)/.test(name)) event.respondWith(kept(name, request));
});

async function install() {
  const responses = await Promise.all(SITE.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(SITE.files.map((file, at) => cache.put(file, responses[at])));
  // The version in use can advise offline, so its successor should too.
  if (worker.registration.active) await madeFile(SITE.made[0]).catch(() => {});
  await worker.skipWaiting();
}

/** @param {string} file */
async function download(file) {
  const cache = file.includes("/") ? "default" : "no-cache";
  const response = await fetch(file, { cache, priority: "low" });
  const body = await response.clone().blob();
  const isPage = file.endsWith(".html");
  if (!response.ok || (isPage ? !(await body.text()).includes(SITE.version) : isHtml(response))) {
    throw new Error(`${file} is missing, or belongs to another version`);
  }
  if (!response.redirected) return response;
  // Made anew, because a response that was redirected cannot answer a navigation.
  return new Response(body, { headers: { "Content-Type": body.type } });
}

/**
 * Some hosts answer with their front page for a file that they lack.
 * @param {Response} response
 */
function isHtml(response) {
  return response.headers.get("Content-Type")?.startsWith("text/html");
}

/**
 * @param {string} file
 * @param {Request} request
 * @param {string} [cacheName] By default, that of any version.
 */
async function kept(file, request, cacheName) {
  return (await caches.match(file, { cacheName }).catch(() => {})) ?? fetch(request);
}

/**
 * Downloads it once, however many ask for it meanwhile.
 * @param {string} file
 */
async function madeFile(file) {
  const response = arriving.get(file) ?? keepMade(file).finally(() => arriving.delete(file));
  arriving.set(file, response);
  return (await response).clone();
}

/** @param {string} file */
async function keepMade(file) {
  const cache = await caches.open(MADE_CACHE).catch(() => {});
  const known = await cache?.match(file);
  if (known) return known;
  const response = await fetch(file);
  if (response.ok && !isHtml(response)) await cache?.put(file, response.clone()).catch(() => {});
  return response;
}

/**
 * Fetches what is still missing, and answers if nothing is.
 * @param {ExtendableMessageEvent} event Its data is an address in the sender's version.
 */
async function complete({ data, source }) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(SCOPE)).length === 1;
  const replaced = worker.registration.installing ?? worker.registration.waiting;
  if (alone && !replaced && String(data).includes(SITE.version)) await dropOldVersions();
  for (const file of SITE.made) {
    await madeFile(file).catch(() => {});
    if (!(await caches.match(file, { cacheName: MADE_CACHE }))) return;
  }
  source?.postMessage("ready");
}

async function dropOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  const cache = await caches.open(MADE_CACHE);
  for (const { url } of await cache.keys()) {
    if (!SITE.made.includes(url.slice(SCOPE.length))) await cache.delete(url);
  }
}
