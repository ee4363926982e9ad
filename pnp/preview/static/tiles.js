// A grid of pictures. A tile's item is {id, name, note, sides: [{key, width, height}], scale}.

import { html, reconcile } from "./dom.js";
import { release, showIn } from "./thumbnails.js";

/** `open` gets the id of a tile that is chosen. `grid` must be in the page. */
export function showTiles(grid, items, open) {
  const make = () =>
    html(
      "button",
      { class: "tile", tabindex: -1, onclick: (event) => open(event.currentTarget.item.id) },
      html("span", { class: "sides" }),
      html("span", { class: "caption" }, html("span", { class: "name" }), html("b")),
    );
  reconcile(grid, items, make, update, release);
  for (const tile of grid.children) {
    tile.item.sides.forEach((side, index) => showIn(tile.firstChild.children[index], side.key));
  }
  // One stop for Tab in each grid; the arrows do the rest.
  if (items.length && !grid.querySelector("[tabindex='0']")) grid.firstChild.tabIndex = 0;
}

function update(tile, { name, note = "", sides, scale, severity = "" }) {
  const look = JSON.stringify([name, note, scale, severity, sides.map((s) => [s.width, s.height])]);
  if (tile.look === look) return;
  tile.look = look;
  const [frames, caption] = tile.children;
  if (frames.children.length !== sides.length) {
    release(frames);
    frames.replaceChildren(...sides.map(() => html("span", { class: "frame" })));
  }
  sides.forEach(({ width, height }, index) => {
    frames.children[index].style.aspectRatio = `${width} / ${height}`;
  });
  tile.style.setProperty("--wide", sides[0].width * scale * sides.length);
  tile.dataset.severity = severity;
  tile.title = severity ? `${name} (see the ${severity})` : name;
  caption.firstChild.textContent = name;
  caption.lastChild.textContent = note;
}

export function focusTile(tile) {
  tile?.focus({ preventScroll: true });
  tile?.scrollIntoView({ block: "nearest" });
}

/** The nearest tile in the next row up or down. */
function across(tiles, from, step) {
  const here = tiles[from].getBoundingClientRect();
  let best, row, least = Infinity;
  for (let index = from + step; tiles[index]; index += step) {
    const box = tiles[index].getBoundingClientRect();
    if (Math.abs(box.bottom - here.bottom) < 2) continue;
    row ??= box.bottom;
    if (Math.abs(box.bottom - row) >= 2) break;
    const apart = Math.abs(box.left + box.right - here.left - here.right);
    if (apart < least) [best, least] = [tiles[index], apart];
  }
  return best;
}

const MOVES = {
  ArrowLeft: (tiles, from) => tiles[from - 1],
  ArrowRight: (tiles, from) => tiles[from + 1],
  ArrowUp: (tiles, from) => across(tiles, from, -1),
  ArrowDown: (tiles, from) => across(tiles, from, 1),
  Home: (tiles) => tiles[0],
  End: (tiles) => tiles.at(-1),
};

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!MOVES[key] || event.altKey || event.metaKey || !target.matches(".tile, .scroll")) return;
  const tiles = [...target.closest(".scroll").querySelectorAll(".tile")];
  const from = tiles.indexOf(target);
  if (from >= 0) {
    focusTile(MOVES[key](tiles, from));
    event.preventDefault();
  } else if (key === "ArrowRight") {
    const { top } = target.getBoundingClientRect();
    focusTile(tiles.find((tile) => tile.getBoundingClientRect().bottom > top));
  }
});

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".tile")) return;
  for (const stop of target.parentNode.querySelectorAll("[tabindex='0']")) stop.tabIndex = -1;
  target.tabIndex = 0;
});
