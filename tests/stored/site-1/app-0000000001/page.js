const { serviceWorker } = navigator;
serviceWorker.onmessage = () => (document.documentElement.dataset.offline = "ready");
serviceWorker.oncontrollerchange = () => serviceWorker.controller.postMessage(import.meta.url);
serviceWorker.register("service-worker.js");
