#include "lab/report/html.hpp"

namespace tickclash::lab {
namespace {

constexpr std::string_view kPageStyle = R"css(
:root { color-scheme: light dark; --page: #f6f2ea; --card: #fffdf8; --ink: #221d30; --soft: #6b6780;
  --line: #e2dccd; --brass: #9a6a12; --above: #d1512b; --below: #3d6cbd; --good: #27806f; --bad: #b3303e; }
@media (prefers-color-scheme: dark) { :root { --page: #14111c; --card: #1e1a2b; --ink: #efe3c8;
  --soft: #9aa0b4; --line: #343046; --brass: #d9a441; --above: #f07a52; --below: #7aa5ee;
  --good: #4fc2ad; --bad: #f0727f; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink);
  font: 14px/1.5 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums; }
header, main, nav div { max-width: 1240px; margin: 0 auto; padding: 0 24px; }
h1, h2 { font-family: "Linux Libertine O", Georgia, serif; line-height: 1.15; }
h1 { font-size: 40px; margin: 36px 0 6px; }
h2 { font-size: 27px; margin: 0 0 4px; }
h3 { font-size: 14px; margin: 0; }
h3.part { font-size: 18px; margin-top: 24px; }
p { margin: 0 0 14px; color: var(--soft); max-width: 62em; }
p.warning { color: var(--bad); font-weight: 600; }
small { color: var(--soft); font-size: 11.5px; font-weight: 400; }
code { font: 12px/1.4 ui-monospace, monospace; color: var(--soft); user-select: all; overflow-wrap: anywhere; }
nav { position: sticky; top: 0; z-index: 3; background: var(--page); border-bottom: 1px solid var(--line); }
nav div { display: flex; flex-wrap: wrap; gap: 0 22px; }
nav a { color: var(--brass); font-weight: 600; text-decoration: none; padding: 10px 0; }
section { padding: 30px 0 8px; scroll-margin-top: 30px; }
main { padding-bottom: 60px; }
.tiles, .acts { display: grid; gap: 12px; grid-template-columns: repeat(auto-fit, minmax(180px, 1fr)); margin: 18px 0; }
.acts { grid-template-columns: repeat(auto-fit, minmax(320px, 1fr)); }
.tile, .scroll, .outliers { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.tile { padding: 12px 16px; }
.tile > b { display: block; font-size: 23px; line-height: 1.4; white-space: nowrap; }
.outliers { list-style: none; margin: 0 0 10px; padding: 0; }
.outliers li { display: grid; grid-template-columns: 96px 1fr; padding: 9px 16px; }
.outliers li + li { border-top: 1px solid var(--line); }
.outliers code { grid-column: 2; }
.kind { color: var(--brass); font-size: 11px; font-weight: 700; letter-spacing: .06em; text-transform: uppercase; padding-top: 2px; }
summary { cursor: pointer; color: var(--brass); font-weight: 600; margin-bottom: 10px; }
.met { color: var(--good); font-weight: 600; }
.unclear { color: var(--brass); font-weight: 600; }
.missed { color: var(--bad); font-weight: 600; }
.scroll { overflow: auto; max-height: 82vh; }
table { border-collapse: separate; border-spacing: 0; }
.sortable { width: 100%; }
.sortable td, .sortable th { padding: 5px 10px; text-align: right; white-space: nowrap; }
.sortable th { white-space: normal; line-height: 1.25; vertical-align: bottom; }
.sortable th.wide { text-align: center; }
.sortable .text { text-align: left; }
.sortable tr + tr td { border-top: 1px solid var(--line); }
.sortable tbody tr:hover { background: var(--page); }
thead th { position: sticky; top: 0; z-index: 2; background: var(--card); border-bottom: 1px solid var(--soft); }
th button { all: unset; cursor: pointer; font-weight: 600; padding: 4px 0; }
th button:focus-visible { outline: 2px solid var(--brass); }
th[aria-sort] button { color: var(--brass); }
th[aria-sort=ascending] button::after { content: " \2191"; }
th[aria-sort=descending] button::after { content: " \2193"; }
.chart { display: inline-grid; grid-template-columns: 54px 140px 94px; gap: 12px; align-items: center; }
.plot { position: relative; height: 20px; color: var(--soft); }
.plot.above { color: var(--above); }
.plot.below { color: var(--below); }
.plot i, .plot::before, .plot::after { content: ""; position: absolute; }
.plot::before { left: var(--mark); top: -5px; bottom: -6px; border-left: 1px solid var(--soft); opacity: .5; }
tr:last-child .plot::before { bottom: -4px; }
.plot i { left: var(--low); right: calc(100% - var(--high)); top: 8px; height: 4px; border-radius: 2px; background: currentColor; opacity: .45; }
.plot::after { left: calc(var(--mean) - 4px); top: 6px; width: 8px; height: 8px; border-radius: 50%; background: currentColor; }
.floors { display: flex; gap: 3px; align-items: end; height: 210px; margin-top: 12px; position: relative; }
.floors div { flex: 1; min-width: 0; text-align: center; font-size: 11px; }
.floors div:last-child { flex: 1.4; }
.floors i { display: block; border-bottom: 1px solid var(--line); box-sizing: content-box; border-radius: 3px 3px 0 0; background: var(--above); }
.floors::before { content: ""; position: absolute; inset: 0 0 auto; height: 110px; border-block: 1px solid var(--line);
  background: linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat; }
.floors div { position: relative; height: 100%; display: flex; flex-direction: column; justify-content: end; }
.dots { position: absolute; inset: 0 0 auto; height: 110px; }
.dots b { position: absolute; left: calc(50% - 4px); bottom: calc(var(--at) * 100% - 4px); }
b.entry, b.free, b.lost { display: inline-block; width: 8px; height: 8px; border-radius: 50%; background: var(--good); }
b.free { background: var(--card); border: 2px solid var(--below); }
b.lost { background: var(--above); border-radius: 2px; }
.key b { margin-right: 6px; }
.scroll + details { margin-top: 10px; }
.pair { display: grid; gap: 12px; grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr)); align-items: start; }
.pair .scroll { max-height: 480px; }
.pair .text { white-space: normal; }
.marks { display: flex; flex-wrap: wrap; gap: 0 14px; }
.map { font-size: 11.5px; margin: 0 12px 12px 0; }
.map thead th { vertical-align: bottom; font-weight: 500; padding: 8px 0 4px; }
.map thead span { writing-mode: vertical-rl; rotate: 180deg; line-height: 15px; white-space: nowrap; }
.map tbody th { position: sticky; left: 0; background: var(--card); font-weight: 500; text-align: left; white-space: nowrap; padding: 0 10px 0 12px; }
.map td, .key i { min-width: 15px; height: 15px; padding: 0; border: 1px solid var(--card); background: var(--page); }
.map tbody tr:hover th { color: var(--brass); }
.map .a1, .key .a1 { background: repeating-linear-gradient(45deg, var(--below) 0 1px, var(--page) 1px 4px); }
.map .a2, .key .a2 { background: color-mix(in srgb, var(--below) 60%, var(--card)); }
.map .a3, .key .a3 { background: radial-gradient(circle, var(--card) 2px, var(--above) 3px); }
.key i { display: inline-block; vertical-align: -3px; margin-right: 5px; border-color: var(--line); }
.key span { margin-right: 20px; white-space: nowrap; }
select { font: inherit; color: var(--ink); background: var(--card); border: 1px solid var(--line); border-radius: 6px; padding: 3px 6px; }
@media print { nav { display: none; } .scroll { max-height: none; } }
)css";

constexpr std::string_view kPageScript = R"js(
for (const heading of document.querySelectorAll(".sortable th")) {
  heading.querySelector("button").addEventListener("click", () => {
    const text = heading.classList.contains("text");
    const before = heading.getAttribute("aria-sort");
    const ascending = before ? before === "descending" : text;
    for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
    const body = heading.closest("table").tBodies[0];
    const cell = (row) => row.cells[heading.cellIndex];
    const compare = (a, b) => text ? a.textContent.localeCompare(b.textContent)
                                   : a.dataset.order - b.dataset.order || 0;
    body.append(...[...body.rows].sort((a, b) => compare(cell(a), cell(b)) * (ascending ? 1 : -1)));
  });
}
const pager = document.querySelector("#clash-page");
document.querySelector(".map")?.addEventListener("mouseover", ({target, currentTarget}) => {
  if (target.tagName !== "TD") return;
  const label = (row, index) => row.cells[index].textContent;
  const column = Number(pager?.value ?? 0) + target.cellIndex;
  target.title = label(currentTarget.rows[0], column) + " against " + label(target.parentNode, 0);
});
pager?.addEventListener("change", () => {
  const first = Number(pager.value);
  const patterns = pager.dataset.patterns.split(" ");
  const [head, ...rows] = document.querySelector(".map").rows;
  const cards = [...head.cells].slice(1);
  cards.forEach((card, at) => { card.hidden = at < first || at >= first + rows[0].cells.length - 1; });
  for (const row of rows) {
    [...row.cells].slice(1).forEach((cell, place) => {
      const at = first + place;
      const letter = patterns[row.dataset.pattern].charCodeAt(Math.floor(at / 3)) - 63;
      cell.className = "a" + ((letter >> (at % 3 * 2)) & 3);
      cell.hidden = at >= cards.length;
    });
  }
});
)js";

}  // namespace

std::string Page(std::string_view title, const Html& body) {
  const Html head =
      Html::Markup(R"(<meta charset="utf-8">)"
                   R"(<meta name="viewport" content="width=device-width, initial-scale=1">)") +
      Html::Tag("title", title) + Html::Tag("style", Html::Markup(kPageStyle));
  const Html content = Html::Tag("body", body + Html::Tag("script", Html::Markup(kPageScript)));
  return "<!doctype html>\n" +
         Html::Tag("html", {{"lang", "en"}}, Html::Tag("head", head) + content).markup() + "\n";
}

}  // namespace tickclash::lab
