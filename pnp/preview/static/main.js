// The page: its tabs, its keys, and the wait for the next save.

import { $, operate, remember } from "./dom.js";
import { DOCUMENTS, takeChoices } from "./documents.js";
import { nextSides, revealComponent, revealPiece, takePieces } from "./pieces.js";
import { takeProblems } from "./problems.js";
import { retry } from "./thumbnails.js";
import { VIEWER_KEYS, closeViewer, viewing } from "./viewer.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const views = tabs.map((tab) => tab.getAttribute("aria-controls"));
const scrolled = new Map();
let state, current;

const scroller = (view) => $(view).querySelector(".scroll");

function show(view) {
  closeViewer();
  if (current) scrolled.set(current, scroller(current).scrollTop);
  current = document.body.dataset.view = view;
  views.forEach((each, index) => {
    $(each).hidden = each !== view;
    tabs[index].ariaSelected = each === view;
    tabs[index].tabIndex = each === view ? 0 : -1;
  });
  scroller(view).scrollTop = scrolled.get(view) ?? 0;
  history.replaceState(null, "", `#/${view}`); // a bare id would take the focus
  refresh();
}

function enter(view) {
  show(view);
  scroller(view).focus();
}

/** Sheets, rulebook and set-up are worked out only while they are on show. */
function refresh() {
  if (state?.game) DOCUMENTS[current]?.(state);
}

const go = {
  piece: (id) => (enter("pieces"), revealPiece(id)),
  component: (id) => (enter("pieces"), revealComponent(id)),
  list: () => enter("problems"),
};

function take(news) {
  state = news;
  $("title").textContent = state.game?.title || "pnp";
  document.title = `${state.broken ? "⚠ " : ""}${state.game?.title || "Game"} · pnp preview`;
  takeProblems(state, go);
  takePieces(state);
  if (state.game) takeChoices(state);
  refresh();
  retry();
}

function report(kind, text) {
  $("status").className = kind;
  $("status").textContent = text;
}

/** A hidden tab lets its request go, since a browser allows one server only six. */
async function follow() {
  let request, lost;
  document.addEventListener("visibilitychange", () => document.hidden && request?.abort());
  for (;;) {
    if (document.hidden && state) {
      await new Promise((shown) =>
        document.addEventListener("visibilitychange", shown, { once: true }),
      );
    }
    request = new AbortController();
    let news;
    try {
      const after = lost ? "" : (state?.version ?? "");
      const answer = await fetch(`/state?after=${after}`, { signal: request.signal });
      if (answer.status === 204) continue;
      news = await answer.json();
    } catch {
      if (request.signal.aborted) continue;
      lost = true;
      report("lost", "Stopped: run pnp serve again");
      await new Promise((later) => setTimeout(later, 1000));
      continue;
    }
    lost = false;
    take(news);
    const time = new Date().toLocaleTimeString([], { timeStyle: "medium" });
    report(news.broken ? "stuck" : "live", news.broken ? "Waiting for a fix" : `Updated ${time}`);
  }
}

function see() {
  document.body.dataset.vision = $("vision").value;
  document.body.style.setProperty("--vision", $("vision").value && `url(#${$("vision").value})`);
}

const KEYS = {
  ...Object.fromEntries(views.map((view, index) => [index + 1, () => enter(view)])),
  "/": () => (show("pieces"), $("search").select()),
  "?": () => $("keys").showModal(),
  f: nextSides,
  c: () =>
    operate($("vision"), (list) => (list.selectedIndex = (list.selectedIndex + 1) % list.length)),
};

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || $("keys").open) return;
  if (target.matches("[type=search]") || (target.matches("select") && key !== "Escape")) return;
  const along = tabs.includes(target) && { ArrowLeft: -1, ArrowRight: 1 }[key];
  const name = key.length === 1 ? key.toLowerCase() : `${event.shiftKey ? "Shift+" : ""}${key}`;
  const action = (viewing() && VIEWER_KEYS[name]) || KEYS[name];
  if (along) {
    const tab = tabs.at((tabs.indexOf(target) + along) % tabs.length);
    tab.click();
    tab.focus();
  } else if (action) {
    event.preventDefault();
    action();
  }
});

const named = () => views.find((view) => location.hash === `#/${view}`) ?? views[0];

tabs.forEach((tab, index) => tab.addEventListener("click", () => show(views[index])));
addEventListener("hashchange", () => show(named()));
$("show-keys").addEventListener("click", KEYS["?"]);
$("vision").addEventListener("change", see);
for (const view of Object.keys(DOCUMENTS)) $(view).addEventListener("change", refresh);
remember($("vision"));
see();
enter(named());
follow();
