// How a call reaches the program: over HTTP. The site has a file of its own by this name.

import { kept } from "./kept.js";

/** Gives the `status` and the `reply`, or null if none came. `body` is JSON. */
export async function exchange(method, path, body, signal, key = kept.get("secret")) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
  try {
    const response = await fetch(`api/${path}`, { method, signal, headers, body });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { status: response.status, reply: isJson ? await response.json() : {} };
  } catch {
    return null;
  }
}
