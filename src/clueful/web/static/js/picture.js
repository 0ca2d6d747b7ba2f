// A picture's pixels, as the program takes them.

import { Failure } from "./api.js";
import { h } from "./dom.js";
import { inBase64 } from "./files.js";

const MOST_PIXELS = 50e6;
/** A phone's screen has fewer. A larger picture is scaled down. */
const PIXELS_SENT = 4.5e6;

/** A browser knows a picture's size before it has decoded it. */
function loaded(file) {
  const src = URL.createObjectURL(file);
  const unreadable = new Failure(`${file.name} is not a picture that this browser can read.`);
  return new Promise((resolve, reject) =>
    h("img", { src, onload: ({ target }) => resolve(target), onerror: () => reject(unreadable) }),
  ).finally(() => URL.revokeObjectURL(src));
}

export async function onCanvas(file) {
  const picture = await loaded(file);
  const pixels = picture.naturalWidth * picture.naturalHeight;
  if (pixels > MOST_PIXELS) {
    throw new Failure(`${file.name} is larger than the limit of 50 million pixels.`);
  }
  const scale = Math.min(Math.sqrt(PIXELS_SENT / pixels), 1);
  const [width, height] = [picture.naturalWidth, picture.naturalHeight].map(
    (side) => Math.round(side * scale) || 1,
  );
  const canvas = h("canvas", { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  return canvas;
}

export async function packed(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const stream = new Blob([data]).stream().pipeThrough(new CompressionStream("deflate"));
  return { width, height, pixels: await inBase64(await new Response(stream).blob()) };
}

export function cropped(canvas, [left, top, width, height]) {
  const part = h("canvas", { width, height, role: "img", "aria-label": "Your screenshot" });
  part.getContext("2d").drawImage(canvas, -left, -top);
  return part;
}
