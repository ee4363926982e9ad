// Pictures load a few at a time, those on screen first, and replace the old only once decoded.

const AT_ONCE = 3; // the server draws one at a time, and a save must not queue behind many
const SIZES = [128, 192, 288, 384, 512, 768, 1024, 1536, 2048];

const near = new Set();
const watchers = new Map();
let loading = 0;
let planned = false;

function watcherOf(frame) {
  const root = frame.closest(".scroll");
  if (!watchers.has(root)) {
    watchers.set(root, new IntersectionObserver(noticed, { root, rootMargin: "120% 0px" }));
  }
  return watchers.get(root);
}

function noticed(entries) {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting && target.isConnected) near.add(target);
    else near.delete(target);
  }
  loadSoon();
}

/** Has `frame`, which is in the page, show the picture `key` whenever it is near the screen. */
export function showIn(frame, key) {
  if (!frame.dataset.key) watcherOf(frame).observe(frame);
  if (frame.dataset.key !== key) frame.dataset.key = key;
  loadSoon();
}

export function release(element) {
  for (const frame of element.querySelectorAll(".frame[data-key]")) {
    watcherOf(frame).unobserve(frame);
    near.delete(frame);
  }
}

/** After the server has been away, what failed may work. */
export function retry() {
  for (const frame of document.querySelectorAll(".frame.failed")) frame.asked = null;
  loadSoon();
}

export function loadSoon() {
  if (planned) return;
  planned = true;
  queueMicrotask(() => {
    planned = false;
    if (loading < AT_ONCE)
      mostWanted()
        .slice(0, AT_ONCE - loading)
        .forEach(load);
  });
}

function mostWanted() {
  const wanted = [];
  for (const frame of near) {
    const { key } = frame.dataset;
    const box = frame.getBoundingClientRect();
    const pixels = Math.max(box.width, box.height) * Math.max(devicePixelRatio, 1.4);
    const size = SIZES.find((each) => each >= pixels) ?? SIZES.at(-1);
    if (!box.width || (frame.asked?.key === key && frame.asked.size >= size)) continue;
    wanted.push({ frame, key, size, away: Math.max(0, -box.bottom, box.top - innerHeight) });
  }
  return wanted.sort((one, other) => one.away - other.away);
}

async function load({ frame, key, size }) {
  const asked = (frame.asked = { key, size });
  const image = new Image();
  image.alt = "";
  image.draggable = false;
  image.src = `/picture/${key}.png?pixels=${size}`;
  loading += 1;
  const failed = await image.decode().then(
    () => false,
    () => true,
  );
  loading -= 1;
  if (frame.asked === asked) {
    if (!failed && frame.dataset.shown && frame.dataset.shown !== key) {
      image.className = "changed";
    }
    frame.classList.toggle("failed", failed);
    frame.replaceChildren(...(failed ? [] : [image]));
    frame.dataset.shown = failed ? "" : key;
  }
  loadSoon();
}
