// Reads hand-ins from the QR codes that tables hold up to the teacher's camera.
import { sleep } from "../../../web/static/js/api.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";

const REST_MS = 60;
const PART = /^MFQ:(\w+):(\d+):(\d+):(.*)$/;

/**
 * Scan until `signal` aborts. Each whole code goes to `take`, once.
 * @param {HTMLVideoElement} video
 * @param {{signal: AbortSignal, take: (code: string) => unknown, tell: (news: string) => void}} scan
 */
export async function scan(video, { signal, take, tell }) {
  if (!navigator.mediaDevices)
    return tell(say("A browser allows the camera only over HTTPS or on localhost."));
  const decode = await reader();
  const wanted = { video: { width: { ideal: 1920 }, height: { ideal: 1080 } } };
  const stream = await navigator.mediaDevices.getUserMedia(wanted).catch(() => null);
  if (!stream) return tell(say("There is no camera, or this page may not use it."));
  const loops = new Loops();
  const canvas = h("canvas");
  const picture = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  try {
    video.srcObject = stream;
    video.hidden = false;
    await video.play();
    tell(say("Hold a table's screen close, and keep it still."));
    while (!signal.aborted) {
      const { videoWidth: width, videoHeight: height } = video;
      Object.assign(canvas, { width, height });
      picture.drawImage(video, 0, 0);
      for (const { text } of await decode(picture.getImageData(0, 0, width, height))) {
        const news = loops.add(text);
        if (news?.code) take(news.code);
        if (news)
          tell(news.code ? say("Got it. Next table!") : say("Part {seen} of {count}…", news));
      }
      await sleep(REST_MS);
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
    video.hidden = true;
  }
  return tell("");
}

/** The parts seen so far of each loop of QR codes. They may come in any order, and interleaved. */
export class Loops {
  /** @type {Map<string, Map<number, string>>} */
  parts = new Map();

  /**
   * @param {string} text what one QR code held
   * @returns {{seen: number, count: number, code: string | null} | null} null if it was nothing new
   */
  add(text) {
    const [, mark, number, count, part] = text.match(PART) ?? [];
    const known = this.parts.get(mark) ?? new Map();
    if (!mark || known.has(Number(number))) return null;
    this.parts.set(mark, known.set(Number(number), part));
    const inOrder = [...known].sort(([a], [b]) => a - b).map(([, each]) => each);
    const code = known.size === Number(count) ? inOrder.join("") : null;
    return { seen: known.size, count: Number(count), code };
  }
}

/**
 * ZXing, which `npm ci` puts beside this script. Without it the page offers no camera.
 * @returns {Promise<(picture: ImageData) => Promise<{text: string}[]>>}
 */
async function reader() {
  const installed = (/** @type {string} */ name) =>
    new URL(`./installed/${name}`, import.meta.url).href;
  await new Promise((done) =>
    document.head.append(h("script", { src: installed("zxing.js"), onload: done })),
  );
  const zxing = /** @type {any} */ (window).ZXingWASM;
  // Left to itself, it would fetch its WebAssembly from another site.
  zxing.prepareZXingModule({ overrides: { locateFile: () => installed("zxing.wasm") } });
  return (picture) => zxing.readBarcodes(picture, { formats: ["QRCode"] });
}
