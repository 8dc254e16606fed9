// What may be written at a place, and what it means: from the schema, the reference and the ids.
import type { Path, Place } from "./place.ts";

interface Schema {
  $ref?: string;
  description?: string;
  definitions?: Record<string, Schema>;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  enum?: (string | boolean)[];
  enumDescriptions?: string[];
}

export interface Word {
  text: string;
  kind: "key" | "keyword" | "id" | "variable";
  help?: string | undefined;
}

/** By section, and pictures' paths under `art`. */
export type Ids = ReadonlyMap<string, readonly string[]>;

const ACTORS = ["enemies", "companions", "props"];
/** The schema cannot say which ids a key takes. */
const SECTIONS_OF_KEYS = new Map<string, string[]>([
  ...["card", "deck", "pool", "play", "refuse", "answer"].map((key) => [key, ["cards"]]),
  ...["encounter", "easy", "hard", "elites", "bosses"].map((key) => [key, ["encounters"]]),
  ...["status", "statuses"].map((key) => [key, ["statuses"]]),
  ...["relic", "relics"].map((key) => [key, ["relics"]]),
  ...["item", "items"].map((key) => [key, ["items"]]),
  ...["actor", "lineup"].map((key) => [key, ACTORS]),
  ["use", ["keywords", "items"]],
  ["class", ["classes"]],
  ["specialization", ["specializations"]],
  ["art", ["art"]],
] as [string, string[]][]);
const KEYS_OF_EXPRESSIONS = new Set(
  "condition requires expect any value hits repeat min max after power duration".split(" "),
);

/** The rows of the reference's two tables of variables: the fight's, and an actor's. */
function readVariables(reference: string): Word[] {
  const chapter = /^## Variables\n(.*?)(?=^## |$(?!\n))/ms.exec(reference.replaceAll("\r", ""));
  const [ofFight = "", ofActor = ""] = (chapter?.[1] ?? "").split(/^Of an actor/m);
  const rows = (table: string, prefix: string): Word[] =>
    Array.from(table.matchAll(/^\| `(.+?)` \| (.*) \|$/gm), ([, name = "", help]) => ({
      text: prefix + name.replace(/ID$/, ""),
      kind: "variable",
      help,
    }));
  return [
    ...rows(ofFight, ""),
    ...["self.", "target.", "player."].flatMap((p) => rows(ofActor, p)),
  ];
}

export class Vocabulary {
  ids: Ids = new Map();
  readonly #root: Schema;
  readonly #variables: Word[];

  constructor(schema: object, reference: string) {
    this.#root = schema;
    this.#variables = readVariables(reference);
  }

  wordsAt({ path, slot, earlier }: Place): Word[] {
    const schemas = path.reduce((at, step) => this.#below(at, step), [this.#root]);
    const keys = schemas.flatMap(({ properties = {} }) =>
      Object.entries(properties).map(([text, { description }]): Word => ({
        text,
        kind: "key",
        help: description,
      })),
    );
    // A mapping of statuses has their ids for keys.
    const isOfStatuses = path.length > 1 && path.at(-1) === "statuses";
    if (isOfStatuses) keys.push(...this.#idsOf(["statuses"], "key"));
    const mayBeValue = slot === "value" || (slot === "either" && typeof path.at(-1) === "number");
    const words = [
      ...(slot === "value" ? [] : keys.filter(({ text }) => !earlier.includes(text))),
      ...(mayBeValue ? this.#values(schemas, path) : []),
    ];
    return [...new Map(words.map((word) => [word.text, word])).values()];
  }

  #values(schemas: Schema[], path: Path): Word[] {
    const keywords = schemas.flatMap((schema) =>
      (schema.enum?.includes(true) ? [true, false] : (schema.enum ?? [])).map((text, at): Word => ({
        text: String(text),
        kind: "keyword",
        help: schema.enumDescriptions?.[at],
      })),
    );
    const [key = "", outer] = path.filter((step) => typeof step === "string").reverse();
    if (KEYS_OF_EXPRESSIONS.has(key)) return this.#variables;
    const sections =
      key === "extends"
        ? [String(path[0])]
        : SECTIONS_OF_KEYS.get(key === "id" ? (outer ?? "") : key);
    return [...keywords, ...this.#idsOf(sections ?? [], "id")];
  }

  #idsOf(sections: string[], kind: Word["kind"]): Word[] {
    return sections
      .flatMap((section) => this.ids.get(section) ?? [])
      .map((text) => ({ text, kind }));
  }

  #below(schemas: Schema[], step: string | number): Schema[] {
    return schemas.flatMap((schema) => {
      if (typeof step === "number") return this.#choices(schema.items);
      const { properties = {}, additionalProperties } = schema;
      // An amendment names the keys of its own entry.
      if (/^(set|add)$/.test(step) && Object.hasOwn(properties, "extends")) return [schema];
      const key = step.toLowerCase();
      return this.#choices(Object.hasOwn(properties, key) ? properties[key] : additionalProperties);
    });
  }

  #choices(schema: Schema | boolean | undefined): Schema[] {
    if (typeof schema !== "object") return [];
    if (schema.$ref)
      return this.#choices(this.#root.definitions?.[schema.$ref.replace(/.*\//, "")]);
    return [schema, ...(schema.anyOf ?? []).flatMap((choice) => this.#choices(choice))];
  }
}
