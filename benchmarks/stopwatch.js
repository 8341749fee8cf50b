// Runs before each page. It notes when things are painted, and how long the worker is waited for.
(() => {
  const painted = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage(0);
      }),
    );

  // What is wanted is a selector, or "selector::text".
  const shown = (wanted) =>
    new Promise((done) => {
      const [selector, text = ""] = wanted.split("::");
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(selector)?.textContent.includes(text)) return;
        watcher.disconnect();
        done(painted());
      });
      const changes = { childList: true, attributes: true, characterData: true };
      watcher.observe(document, { ...changes, subtree: true });
    });

  // A slowed worker would take longer over each spell of work, and might start the next one late.
  const SLOWDOWN = 4;
  const open = new Set();
  let busySince = 0;
  let lastAnswer = 0;
  let slowedEnd = 0;
  const slowed = (now) => Math.max(slowedEnd, busySince) + SLOWDOWN * (now - busySince);
  let lateBy = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => data.progress || this.close(data));
    }
    postMessage(message, ...rest) {
      if (message.stop) this.close(message);
      else if (open.add(message.id).size === 1) busySince = performance.now();
      super.postMessage(message, ...rest);
    }
    // An answer may wait for the page's thread, which is slowed already: see `phone.py`.
    close({ id, sentAt }) {
      if (!open.delete(id)) return;
      lastAnswer = performance.now();
      const due = slowed(sentAt ? sentAt - performance.timeOrigin : lastAnswer);
      lateBy = Math.max(0, due - lastAnswer);
      if (!open.size) slowedEnd = due;
    }
  };

  let lastInput = 0;
  window.watch = {
    firstDice: shown('[data-die="4"][data-face]:not([data-face="0"]), #bare'),
    running: shown('#new[aria-disabled="false"]'),
    taps: [],
    shown,
    idle: () => !open.size && performance.now() > slowedEnd,
    // From the last tap or key until it shows, with the worker slowed too.
    until: (wanted) =>
      shown(wanted).then((end) => end - lastInput + (lastAnswer > lastInput ? lateBy : 0)),
  };
  addEventListener("keydown", ({ timeStamp }) => (lastInput = timeStamp), true);
  addEventListener(
    "click",
    ({ timeStamp }) => {
      lastInput = timeStamp;
      painted().then((end) => window.watch.taps.push(end - timeStamp));
    },
    true,
  );
})();
