// The views that the server works out on request: print sheets, rulebook and set-up.

import { $, chosen, counted, fill, html, nothing, offer, offerSwitch, redraw } from "./dom.js";
import { problemCard, tally } from "./problems.js";
import { showTiles } from "./tiles.js";
import { openViewer, updateViewer } from "./viewer.js";

const PRINTING = ["paper", "backs", "flip", "ink"];
const MOST_NOTES = 5;

const asked = new Map(); // each view's latest request
const part = (view, name) => $(view).querySelector(`.${name}`);
const selectsFor = (id) => [$(id), $(`book-${id}`)].filter(Boolean);

export function takeChoices({ game, printing }) {
  for (const id of PRINTING) {
    const { choices, usual } = printing[id];
    for (const select of selectsFor(id))
      offer(select, choices, sessionStorage.getItem(id) ?? usual);
  }
  offerSwitch(
    $("players"),
    game.players.map((count) => [`${count}`, `${count}`]),
  );
  offer($("variant"), game.variants);
  $("variant").parentNode.hidden = !game.variants.length;
}

const printQuery = () => new URLSearchParams(PRINTING.map((id) => [id, $(id).value]));

/** A refusal, as something to show. */
async function refusalOf(answer) {
  if (answer?.status === 409) return answer.json();
  return { advice: answer ? await answer.text() : "The preview has stopped." };
}

/** Draws the view's document, unless it is on show already or has been overtaken. */
async function request(view, query, state, draw) {
  const address = `/${view}?${query}&version=${state.version}`;
  if (asked.get(view) === address) return;
  asked.set(view, address);
  $(view).ariaBusy = true;
  const answer = await fetch(address).catch(() => null);
  const document = await (answer?.ok ? answer.json() : refusalOf(answer));
  if (asked.get(view) !== address) return;
  $(view).ariaBusy = false;
  draw({ pages: [], files: [], stock: [], ...document });
}

function showNotes(view, { problems = [], advice }, empty) {
  redraw(part(view, "notes"), [problems, advice, !empty], () => [
    problems.slice(0, MOST_NOTES).map((problem) => problemCard(problem)),
    advice && html("p", { class: "advice" }, advice),
    empty,
  ]);
}

function showPages(view, pages, scaleOf = () => 1) {
  const items = pages.map((page, index) => ({
    ...page,
    id: index,
    front: page.key,
    sides: [page],
    scale: scaleOf(page),
  }));
  showTiles(part(view, "tiles"), items, (id) => openViewer(view, id));
  updateViewer(view, items);
}

async function download(view, button, name, force) {
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = true;
  const answer = await fetch(`/download/${name}?${printQuery()}${force ? "&force" : ""}`).catch(
    () => null,
  );
  if (answer?.ok) {
    const href = URL.createObjectURL(await answer.blob());
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } else {
    showNotes(view, await refusalOf(answer));
  }
  button.ariaDisabled = false;
}

/** As with `pnp build`, a game with errors is printed only on purpose. */
function showDownloads(view, { files }, { problems, broken }) {
  const errors = tally(problems.filter(({ severity }) => severity === "error"));
  redraw(part(view, "downloads"), [files, errors, broken], () => [
    errors && files.length > 0 && html("a", { class: "error", href: "#/problems" }, errors),
    files.map(([name, label], index) => {
      const onclick = () => download(view, button, name, Boolean(errors));
      const text = index ? label : `${label}${errors ? " anyway" : ""}`;
      const button = html("button", { class: index || errors ? "" : "primary", onclick }, text);
      button.disabled = broken;
      return button;
    }),
  ]);
}

function printed(view, absent) {
  return (state) => {
    $("flip").disabled = $("backs").value !== "duplex";
    request(view, printQuery(), state, (document) => {
      const empty = !document.pages.length && !document.problems?.length && !document.advice;
      showNotes(view, document, empty && absent());
      showPages(view, document.pages, ({ width, height }) => 297 / Math.max(width, height));
      showDownloads(view, document, state);
    });
  };
}

function stockRow({ name, working, each_color, in_box, needed, spare }) {
  const fit = spare < 0 ? "short" : spare === 0 && needed ? "exact" : "";
  const figure = (count) => count.toLocaleString("en");
  const verdict = { short: `${figure(-spare)} short`, exact: "exact fit" }[fit];
  return html(
    "tr",
    {},
    html(
      "th",
      { scope: "row" },
      name,
      each_color && html("small", {}, " in each colour"),
      [...new Set(working)].map((sum) => html("div", {}, html("code", {}, sum))),
    ),
    html("td", {}, figure(in_box)),
    html("td", {}, needed ? figure(needed) : "–"),
    html("td", { class: fit }, verdict ?? (needed ? figure(spare) : "–")),
  );
}

function setup(state) {
  const players = chosen($("players"));
  const query = new URLSearchParams({ players, variant: $("variant").value });
  request("setup", query, state, (document) => {
    showNotes("setup", document);
    const pages = document.pages.map((page) => ({ ...page, name: `The table for ${players}` }));
    showPages("setup", pages, ({ height }) => 1 / height);
    const heads = ["Component", "In the box", "Needed", "Spare"];
    fill(
      $("ledger"),
      document.stock.length > 0 && [
        html("h2", {}, `The ledger for ${counted(+players, "player")}`),
        html(
          "table",
          {},
          html(
            "thead",
            {},
            html(
              "tr",
              {},
              heads.map((head) => html("th", { scope: "col" }, head)),
            ),
          ),
          html("tbody", {}, document.stock.map(stockRow)),
        ),
      ],
    );
  });
}

export const DOCUMENTS = {
  sheets: printed("sheets", () =>
    nothing("Nothing to print", "The players bring every component."),
  ),
  rulebook: printed("rulebook", () =>
    nothing("No rulebook yet", "Save a rules.md beside game.yaml, and it appears here."),
  ),
  setup,
};

for (const id of PRINTING) {
  for (const select of selectsFor(id)) {
    select.addEventListener("change", () => {
      for (const twin of selectsFor(id)) twin.value = select.value;
      sessionStorage.setItem(id, select.value);
    });
  }
}
