// Where in a YAML text the cursor stands. The text is half typed, so this only follows indentation
// and brackets; what it means, and whether it is right, is the loader's business.

export type Path = (string | number)[];

export interface Place {
  /** To the value being written, or to the mapping whose key is. */
  path: Path;
  /** After a dash or on a fresh line, it is too early to tell. */
  slot: "key" | "value" | "either";
  /** The keys that this mapping has before the cursor. */
  earlier: string[];
  /** What there is of the key or value. */
  typed: string;
}

interface Level {
  /** Its column; none between brackets. */
  indent?: number;
  /** The present key or position. */
  step?: string | number | undefined;
  keys: string[];
}

const QUOTED = /"(?:[^"\\]|\\.)*"?|'[^']*'?/y;
const PLAIN = /(?:[^:\s]|:(?=\S)|\s(?!#))+/y;
const PLAIN_IN_BRACKETS = /(?:[^:\s,[\]{}]|:(?=\S)|\s(?!#))+/y;
const ANCHOR = /[&!]\S*/y;

function matchAt(pattern: RegExp, line: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(line)?.[0];
}

class Scanner {
  readonly #levels: Level[] = [];
  #typed = "";
  #column = 0;
  #afterKey = false;
  /** In a comment or in a block of text. */
  #inProse = false;
  #proseIndent = Infinity;

  get #top(): Level | undefined {
    return this.#levels.at(-1);
  }

  get #inBrackets(): boolean {
    return this.#top !== undefined && this.#top.indent === undefined;
  }

  readLine(line: string): void {
    const indent = line.search(/\S|$/);
    this.#typed = "";
    this.#afterKey = false;
    this.#column = indent;
    this.#inProse = indent > this.#proseIndent || line[indent] === "#";
    if (this.#inProse) return;
    this.#proseIndent = Infinity;
    if (!this.#inBrackets) this.#leave(indent, /^\s*-(\s|$)/.test(line));
    for (let at = indent; at < line.length;) at += this.#readToken(line, at);
  }

  place(): Place | undefined {
    if (this.#inProse) return undefined;
    const top = this.#top;
    const isKey = this.#inBrackets
      ? top?.step === undefined
      : !this.#afterKey && typeof top?.step === "string" && top.indent === this.#column;
    const path = this.#levels.slice(0, isKey ? -1 : undefined).map(({ step }) => step ?? "");
    const slot = isKey ? "key" : this.#inBrackets || this.#afterKey ? "value" : "either";
    return { path, slot, earlier: isKey ? (top?.keys ?? []) : [], typed: this.#typed };
  }

  #leave(indent: number, isItem: boolean): void {
    const ends = ({ indent: own = 0, step }: Level) =>
      own > indent || (own === indent && typeof step === "number" && !isItem);
    while (this.#top && ends(this.#top)) this.#levels.pop();
  }

  /** Returns its length. */
  #readToken(line: string, at: number): number {
    const letter = line.charAt(at);
    const standsAlone = line.charAt(at + 1).trim() === "";
    const top = this.#top;
    if (letter.trim() === "") return 1;
    if (letter === "#") {
      this.#inProse = true;
      return line.length;
    }
    if (letter === ":" && standsAlone) {
      this.#takeKey();
    } else if (letter === "-" && standsAlone && !this.#inBrackets) {
      if (top?.indent === at && typeof top.step === "number") ++top.step;
      else this.#levels.push({ indent: at, step: 0, keys: [] });
    } else if (letter === "{" || letter === "[") {
      this.#levels.push({ step: letter === "[" ? 0 : undefined, keys: [] });
    } else if (top && this.#inBrackets && "]},".includes(letter)) {
      if (letter === ",") top.step = typeof top.step === "number" ? top.step + 1 : undefined;
      else this.#levels.pop();
    } else {
      return this.#readScalar(line, at);
    }
    this.#typed = "";
    this.#column = at + 1;
    return 1;
  }

  #readScalar(line: string, at: number): number {
    const anchor = matchAt(ANCHOR, line, at);
    if (anchor) return anchor.length;
    const plain = this.#inBrackets ? PLAIN_IN_BRACKETS : PLAIN;
    this.#typed = matchAt(QUOTED, line, at) ?? matchAt(plain, line, at) ?? line.charAt(at);
    this.#column = at;
    if (/^[|>][-+\d]*\s*$/.test(this.#typed)) this.#proseIndent = this.#top?.indent ?? 0;
    return this.#typed.length;
  }

  #takeKey(): void {
    const key = this.#typed.trim().replace(/^["']|["']$/g, "");
    let level = this.#top;
    if (!level || (!this.#inBrackets && level.indent !== this.#column)) {
      level = { indent: this.#column, keys: [] };
      this.#levels.push(level);
    }
    level.step = key;
    level.keys.push(key);
    this.#afterKey = true;
  }
}

/** `before` is the text up to the cursor. There is no place in a comment or a block of text. */
export function placeAfter(before: string): Place | undefined {
  const scanner = new Scanner();
  const lines = before.split("\n");
  for (const [number, line] of lines.entries()) {
    if (line.trim() !== "" || number === lines.length - 1) scanner.readLine(line);
  }
  return scanner.place();
}
