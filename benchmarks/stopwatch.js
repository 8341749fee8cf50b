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

  const shown = (selector) =>
    new Promise((done) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        watcher.disconnect();
        done(painted());
      });
      watcher.observe(document, { childList: true, attributes: true, subtree: true });
    });

  const open = new Set();
  let busySince = 0;
  let busyBefore = 0;
  const busy = () => busyBefore + (open.size ? performance.now() - busySince : 0);
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => data.progress || this.close(data.id));
    }
    postMessage(message, ...rest) {
      if (message.stop) this.close(message.id);
      else if (open.add(message.id).size === 1) busySince = performance.now();
      super.postMessage(message, ...rest);
    }
    close(id) {
      if (open.delete(id) && !open.size) busyBefore += performance.now() - busySince;
    }
  };

  let lastTap = { time: 0, busy: 0 };
  window.watch = {
    firstDice: shown('[data-die="4"][data-face]:not([data-face="0"]), #bare'),
    taps: [],
    idle: () => !open.size,
    // From the last tap until the selector shows: the time in all, and the worker's part of it.
    until: (selector) =>
      shown(selector).then((end) => [end - lastTap.time, busy() - lastTap.busy]),
  };
  addEventListener(
    "click",
    ({ timeStamp }) => {
      lastTap = { time: timeStamp, busy: busy() };
      painted().then((end) => window.watch.taps.push(end - timeStamp));
    },
    true,
  );
})();
