// What is particular to a page that `clueful serve` serves. The site has its own by this name.

import { get } from "./api.js";
import { exchange } from "./carrier.js";
import { kept } from "./kept.js";

export const hasShareSheet = false;

/** Move the owner's secret from the address to the browser. A wrong one replaces nothing. */
export async function start() {
  const key = new URLSearchParams(location.search).get("key");
  if (location.search) history.replaceState(null, "", location.pathname + location.hash);
  if (!key) return;
  if ((await exchange("GET", "search", null, null, key))?.status === 200) kept.set("secret", key);
}

/** The program is there before its page. */
export async function whileStarting() {}

export const isCompiling = async () => !(await get("search")).ready;

export const whereGamesAre = async () => "Your games are in a file on this computer.";
