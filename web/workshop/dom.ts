// Small helpers for the page. Strings only ever become text nodes, so a pack's words stay words.

type Child = Node | string;

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function find(id: string): HTMLElement;
export function find<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind;
export function find(id: string, kind = HTMLElement): HTMLElement {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return element;
}

/** Text in which `code` stands between backticks. */
export const prose = (text: string): Child[] =>
  text.split("`").map((part, at) => (at % 2 === 0 ? part : el("code", {}, part)));

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export type Choice = readonly [value: string, label: string];

/** Keeps what was chosen if it is still there. A group named "" has no heading. */
export function fillSelect(select: HTMLSelectElement, groups: Record<string, Choice[]>): void {
  // A list that is open would close.
  const listing = JSON.stringify(groups);
  if (select.dataset.listing === listing) return;
  select.dataset.listing = listing;
  const chosen = select.value;
  select.replaceChildren(
    ...Object.entries(groups).flatMap(([label, choices]): Node[] => {
      const options = choices.map(
        ([value, text]) => new Option(text, value, false, value === chosen),
      );
      return label === "" || options.length === 0
        ? options
        : [el("optgroup", { label }, ...options)];
    }),
  );
}

/** Resolves to the button that was pressed, or to "" on Escape. The first is the default. */
export function ask(title: string, body: Child[], buttons = ["OK"]): Promise<string> {
  const row = buttons.map((value, at) =>
    el("button", { value, className: at ? "" : "main" }, value),
  );
  const form = el(
    "form",
    { method: "dialog" },
    el("h2", {}, title),
    ...body,
    el("footer", {}, ...row),
  );
  const dialog = el("dialog", { ariaLabel: title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

/** Runs what the user asked for, and says under `failure` why it could not be done. */
export function attempt(failure: string, action: () => unknown): void {
  (async () => await action())().catch((error: unknown) =>
    ask(failure, [el("p", {}, messageOf(error))]),
  );
}

export function pickFiles(options: Partial<HTMLInputElement>): Promise<File[]> {
  const input = el("input", { type: "file", multiple: true, ...options });
  input.click();
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
  });
}

/** Arrow keys move along a row of tabs. */
export function steerTabs(row: HTMLElement): void {
  row.onkeydown = ({ key }) => {
    const tabs = [...row.querySelectorAll<HTMLElement>("[role=tab]")];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const at = tabs.findIndex((tab) => tab.ariaSelected === "true");
    tabs.at((at + step) % tabs.length)?.click();
    row.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  };
}
