// Films a page as a GIF. The page's clock is stepped by hand, so the film is as smooth on a slow machine.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ROOT } from "./support.js";

const { applyPalette, GIFEncoder, quantize } = createRequire(`${ROOT}scripts/`)("gifenc");

const FRAME_MILLIS = 40;
/** The palette's last place, for a pixel that is as it was. */
const UNCHANGED = 255;

/** Runs in a page: a PNG's pixels, as base64. */
async function decode(base64) {
  const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return new Uint8Array(context.getImageData(0, 0, image.width, image.height).data.buffer).toBase64();
}

export async function startFilm(page) {
  const darkroom = await page.context().browser().newPage();
  const frames = [];
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);

  async function shoot(delay) {
    const png = (await page.screenshot()).toString("base64");
    if (png === frames.at(-1)?.png) frames.at(-1).delay += delay;
    else
      frames.push({ png, delay, pixels: new Uint8Array(Buffer.from(await darkroom.evaluate(decode, png), "base64")) });
  }

  return {
    /** Holds the present picture. */
    hold: shoot,
    async roll(millis) {
      for (let done = 0; done < millis; done += FRAME_MILLIS) {
        await page.clock.runFor(FRAME_MILLIS);
        await shoot(FRAME_MILLIS);
      }
    },
    save: (path) => writeFileSync(path, encode(frames, page.viewportSize())),
  };
}

function encode(frames, { width, height }) {
  const samples = frames.filter(({ delay }) => delay > 500).map(({ pixels }) => pixels);
  const palette = quantize(new Uint8Array(Buffer.concat(samples)), UNCHANGED);
  const gif = GIFEncoder();
  let before;
  for (const { pixels, delay } of frames) {
    const now = applyPalette(pixels, palette);
    const changes = now.map((colour, place) => (colour === before?.[place] ? UNCHANGED : colour));
    const first = before ? { transparent: true, transparentIndex: UNCHANGED } : { palette };
    gif.writeFrame(changes, width, height, { ...first, delay, dispose: 1 });
    before = now;
  }
  gif.finish();
  return gif.bytes();
}
