// Problems: the list, the count on its tab, and the notice over a view that a broken file has left.

import { $, counted, html, nothing, redraw } from "./dom.js";

const MOST_LISTED = 500;

function source({ where, line, text, why }) {
  return html(
    "div",
    { class: "source" },
    html("div", {}, html("span", { class: "where" }, where), why && ` ${why}`),
    text.trim() && html("pre", {}, html("span", { "aria-hidden": true }, `${line}`), text.trim()),
  );
}

export function problemCard({ severity, code, message, hint, sources }, action) {
  return html(
    "article",
    { class: `problem ${severity}` },
    html("div", { class: "kind" }, html("b", {}, severity), html("code", {}, code), action),
    html("p", { class: "message" }, message),
    sources.map(source),
    hint && html("p", { class: "hint" }, hint),
  );
}

export function tally(problems) {
  return ["error", "warning"]
    .map((severity) => [problems.filter((each) => each.severity === severity).length, severity])
    .filter(([count]) => count)
    .map(([count, severity]) => counted(count, severity))
    .join(" and ");
}

/** `go` leads to a piece, a component or the list. */
export function takeProblems({ problems, game, broken, stale }, go) {
  $("tally").hidden = !problems.length;
  $("tally").textContent = problems.length.toLocaleString("en");
  $("tally").className = problems[0]?.severity ?? "";
  const known = (game?.components ?? []).map(({ id }) => id);

  function action({ piece, component }) {
    if (piece) return html("button", { onclick: () => go.piece(piece) }, "Show the piece");
    const onclick = () => go.component(component);
    return known.includes(component) && html("button", { onclick }, "Show the component");
  }

  redraw($("problem-list"), [problems, known], () =>
    problems.length
      ? [
          html("h2", {}, tally(problems)),
          problems.slice(0, MOST_LISTED).map((problem) => problemCard(problem, action(problem))),
          problems.length > MOST_LISTED &&
            html("p", {}, `These are the first ${MOST_LISTED}. “pnp check --json” lists them all.`),
        ]
      : nothing("No problems", "Every check passes, at every player count."),
  );

  $("broken").hidden = !broken;
  $("broken").classList.toggle("alone", !game);
  const showing = stale ? "You are looking at the last good view." : "This is as much as loads.";
  redraw(
    $("broken"),
    [broken && problems, stale, !game],
    () =>
      broken && [
        html(
          "p",
          {},
          html("b", {}, "The game cannot be drawn as it is saved. "),
          game ? showing : "Mend this and save again.",
          problems.length > 1 && html("button", { onclick: go.list }, `See all ${problems.length}`),
        ),
        problems.slice(0, 1).map((problem) => problemCard(problem)),
      ],
  );
}
