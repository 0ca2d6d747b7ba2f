// Copying a game's squares.

import { button } from "./dom.js";
import { toast } from "./notices.js";
import { highContrast } from "./preferences.js";

export const shareButton = (share) =>
  button("button", "share", "Share", async () => {
    try {
      await navigator.clipboard.writeText(highContrast() ? share.high_contrast : share.plain);
      toast("Copied, with no spoilers.");
    } catch {
      toast("The browser did not allow copying.");
    }
  });
