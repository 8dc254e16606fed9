export function element<T extends HTMLElement>(selector: string, type: new () => T): T {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`index.html has no ${selector}`);
  return found;
}

export function onClick(selector: string, act: () => void): void {
  for (const button of document.querySelectorAll(selector)) button.addEventListener("click", act);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
