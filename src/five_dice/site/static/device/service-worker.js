/**
 * Keeps one whole version of the site for offline use. The solver and the detector of encodings
 * come later, in a cache of their own: they may be slow to arrive, and outlast most versions.
 *
 * Of the languages, it keeps those that a page has been shown in.
 *
 * A new version takes over at once. The old one stays for the pages that were opened with it.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/**
 * Filled in when the site is assembled.
 * @type {{version: string, files: string[], later: string[]}}
 */
const SITE = JSON.parse("SITE_FACTS");

const SCOPE = worker.registration.scope;
const FAMILY = `five-dice ${SCOPE} `;
const CACHE = FAMILY + SITE.version;
const LATER_CACHE = `five-dice-table ${SCOPE}`;
// What a page that was opened with an older version may ask for. "made" is now "solver".
const OF_ANY_VERSION = /^(app-|runtime-|detector-|solver\/|made\/)/;
const LANGUAGE = /(?:\/languages\/|^manifest\.)([\w-]+)[/.]/;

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
  if (file) event.respondWith(cached(file, request, CACHE));
  else if (SITE.later.includes(name)) event.respondWith(laterFile(name));
  else if (OF_ANY_VERSION.test(name)) event.respondWith(cached(name, request));
});

async function install() {
  await store(filesFor(await cachedAddresses()));
  // The version in use can advise offline, so its successor should too.
  if (worker.registration.active) await laterFile(SITE.later[0]).catch(() => {});
  await worker.skipWaiting();
}

/**
 * The files that every player needs, and those of the languages in these addresses.
 * @param {string[]} addresses
 */
function filesFor(addresses) {
  const wanted = new Set(addresses.map((address) => LANGUAGE.exec(address)?.[1]));
  return SITE.files.filter((file) => !LANGUAGE.test(file) || wanted.has(LANGUAGE.exec(file)?.[1]));
}

async function cachedAddresses() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => url.slice(SCOPE.length));
}

/**
 * All of them, or none.
 * @param {string[]} files
 */
async function store(files) {
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, at) => cache.put(file, responses[at])));
}

/**
 * @param {string[]} files
 * @param {string} cacheName
 */
async function missing(files, cacheName) {
  const found = await Promise.all(files.map((file) => caches.match(file, { cacheName })));
  return files.filter((_, at) => !found[at]);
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
async function cached(file, request, cacheName) {
  return (await caches.match(file, { cacheName }).catch(() => {})) ?? fetch(request);
}

/**
 * Downloads it once, however many ask for it meanwhile.
 * @param {string} file
 */
async function laterFile(file) {
  const response = arriving.get(file) ?? cacheLaterFile(file).finally(() => arriving.delete(file));
  arriving.set(file, response);
  return (await response).clone();
}

/** @param {string} file */
async function cacheLaterFile(file) {
  const cache = await caches.open(LATER_CACHE).catch(() => {});
  const known = await cache?.match(file);
  if (known) return known;
  const response = await fetch(file);
  if (response.ok && !isHtml(response)) await cache?.put(file, response.clone()).catch(() => {});
  return response;
}

/**
 * Fetches what is missing, and answers whether it all came. Anything may be missing, since any app
 * on this origin can clear the caches.
 * @param {ExtendableMessageEvent} event Its data is the folder of the sender's version and language.
 */
async function complete({ data, source }) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(SCOPE)).length === 1;
  const replaced = worker.registration.installing ?? worker.registration.waiting;
  if (alone && !replaced && String(data).includes(SITE.version)) await dropOldVersions();
  const files = filesFor([String(data).slice(SCOPE.length)]);
  await store(await missing(files, CACHE)).catch(() => {});
  for (const file of await missing(SITE.later, LATER_CACHE)) await laterFile(file).catch(() => {});
  const lacking = await Promise.all([missing(files, CACHE), missing(SITE.later, LATER_CACHE)]);
  source?.postMessage(lacking.flat().length ? "incomplete" : "ready");
}

async function dropOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  const cache = await caches.open(LATER_CACHE);
  for (const { url } of await cache.keys()) {
    if (!SITE.later.includes(url.slice(SCOPE.length))) await cache.delete(url);
  }
}
