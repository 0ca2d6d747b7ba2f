// Having the service worker keep the site, and hearing of a new version.

import { toast } from "./notices.js";
import { onReturn } from "./open-game.js";

const NOT_KEPT = "This browser did not keep clueful for use with no network.";

const once = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** Resolves once the site is kept, or cannot be. On a first visit `show` gets each percent. */
export async function keepOffline(show) {
  try {
    const workers = navigator.serviceWorker;
    const registering = register(workers);
    if (workers.controller) registering.catch(() => {}); // there may be no network
    else await install(workers, registering, show);
    workers.addEventListener("controllerchange", () =>
      toast("A new version is ready.", { label: "Reload", action: () => location.reload() }),
    );
  } catch {
    toast(NOT_KEPT);
  }
}

async function register(workers) {
  const registration = await workers.register("service-worker.js");
  const update = () => registration.update().catch(() => {});
  registration.active?.postMessage({});
  if (registration.active) update();
  onReturn(update);
  return registration;
}

async function install(workers, registering, show) {
  const controlled = once(workers, "controllerchange");
  const page = new URL(".", location).href;
  workers.onmessage = ({ data }) => data.of === page && show(data.percent);
  const { active, installing } = await registering;
  const failure = async () => {
    while (installing.state !== "redundant") await once(installing, "statechange");
    throw new Error(NOT_KEPT);
  };
  await Promise.race(active || !installing ? [controlled] : [controlled, failure()]);
  workers.onmessage = null;
}
