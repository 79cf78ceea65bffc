// Shrinks an uploaded picture to a WebP, as Pillow does on a server. Safari's canvas writes none.

import encoder from "../vendor/webp/codec/enc/webp_enc.js";
import { defaultOptions } from "../vendor/webp/meta.js";

// As in sessions/files/picture_formats.py.
const LONGEST_SIDE = { handout: 1400, portrait: 512 };
const QUALITY = 80;

export async function shrunk(bytes, use) {
  const picture = await createImageBitmap(new Blob([bytes]));
  const longest = LONGEST_SIDE[use] ?? LONGEST_SIDE.handout;
  const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);
  const webp = await encoder();
  return webp.encode(data, width, height, { ...defaultOptions, quality: QUALITY }).slice().buffer;
}
