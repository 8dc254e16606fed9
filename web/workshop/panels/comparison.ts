// What `compare --json` found, as a table.
import { el } from "../dom.ts";

/** A figure that nothing measured is null. */
type Estimate = Record<"mean" | "low" | "high", number | null>;
type Measures = Record<"win_rate" | "hp_lost" | "ticks" | "clash_rate_estimate", Estimate | null>;

export interface Comparison {
  base: Measures;
  variant: Measures;
  delta: Measures;
  differing: number;
  verdict: string;
}

const ROWS: [keyof Measures, string, isRate: boolean][] = [
  ["win_rate", "Win rate", true],
  ["hp_lost", "Health lost a fight", false],
  ["ticks", "Ticks a fight", false],
  ["clash_rate_estimate", "Clash rate", true],
];

function figure(value: number | null | undefined, isRate: boolean, isChange = false): string {
  if (typeof value !== "number") return "–";
  const digits = (isRate ? value * 100 : value).toLocaleString("en", {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: isChange ? "exceptZero" : "auto",
  });
  return isRate && !isChange ? `${digits}%` : digits;
}

export function tableOf({ base, variant, delta }: Comparison, sides: string[]): HTMLElement {
  const headings = ["", ...sides, "Change", "95% interval"].map((text) => el("th", {}, text));
  const rows = ROWS.map(([key, label, isRate]) => {
    const change = delta[key];
    const cells = [
      figure(base[key]?.mean, isRate),
      figure(variant[key]?.mean, isRate),
      figure(change?.mean, isRate, true),
      `${figure(change?.low, isRate, true)} to ${figure(change?.high, isRate, true)}`,
    ];
    const isReal = (change?.low ?? 0) > 0 || (change?.high ?? 0) < 0;
    return el(
      "tr",
      { className: isReal ? "real" : "" },
      el("th", { scope: "row" }, label),
      ...cells.map((text) => el("td", {}, text)),
    );
  });
  return el("table", {}, el("tr", {}, ...headings), ...rows);
}
