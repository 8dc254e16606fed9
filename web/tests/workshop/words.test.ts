// What the workshop takes from the schema and the docs. These need no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import schema from "../../../schema/pack.schema.json" with { type: "json" };
import { placeAfter } from "../../workshop/editor/place.ts";
import { Vocabulary } from "../../workshop/editor/words.ts";
import { readCookbook } from "../../workshop/pack/cookbook.ts";

const doc = (name: string) =>
  readFileSync(new URL(`../../../docs/${name}`, import.meta.url), "utf8");

test("the cursor's place follows indentation and brackets", () => {
  const cases: [string, string | undefined][] = [
    ["car", "either "],
    ["cards:\n  a:\n    tic", "either cards.a"],
    ["cards:\n  a:\n    name: A, b # c: d\n\n    ", "key cards.a"],
    ["cards:\n  a:\n    ticks: 3\nenem", "key "],
    ["cards:\n  'a':\n    ticks: 3", "value cards.a.ticks"],
    ["a:\n  - {x: 1}\n  - {x: [1, 2], y: ", "value a.1.y"],
    ["a:\n- x: 1\n- x: 2\n  ", "key a.1"],
    ["a:\n- x: 1\nb: ", "value b"],
    ["a:\n  - ", "either a.0"],
    ['a: &b {x: "}, [",\n  y: [p, q', "value a.y.1"],
    ["a: [{x: 1}, {", "key a.1"],
    ["a:\n  text: |\n    b: {\n  c: ", "value a.c"],
    ["a:\n  text: >\n    b: ", undefined],
    ["a: 1 # b: ", undefined],
  ];
  for (const [text, expected] of cases) {
    const place = placeAfter(text);
    assert.equal(place && `${place.slot} ${place.path.join(".")}`, expected, text);
  }
});

test("a place offers its keys, keywords, ids or variables", () => {
  const words = new Vocabulary(schema, doc("reference.md"));
  words.ids = new Map(Object.entries({ cards: ["jab"], statuses: ["rot"], enemies: ["rat"] }));
  const cases: [string, wanted: string, unwanted: string][] = [
    ["", "cards", "ticks"],
    ["cards:\n  a:\n    name: A\n    ", "ticks", "name"],
    ["cards:\n  a:\n    effects:\n      - ", "action", "ticks"],
    ["cards: {a: {effects: [{action: ", "damage", "enemy"],
    ["cards: {a: {effects: [{status: ", "rot", "jab"],
    ["cards: {a: {effects: [{condition: ", "clashed", "rot"],
    ["cards: {a: {effects: [{value: 2 * ", "target.hp", "hp"],
    ["cards: {a: {exhaust: ", "true", "yes"],
    ["cards: {a: {extends: ", "jab", "rat"],
    ["cards: {a: {set: {", "ticks", "hp"],
    ["enemies: {a: {statuses: {", "rot", "hp"],
    ["scenarios: {a: {player: {deck: [jab, ", "jab", "rat"],
    ["scenarios: {a: {lineup: [{id: ", "rat", "jab"],
  ];
  for (const [text, wanted, unwanted] of cases) {
    const place = placeAfter(text);
    assert.ok(place);
    const offered = words.wordsAt(place).map((word) => word.text);
    assert.deepEqual([offered.includes(wanted), offered.includes(unwanted)], [true, false], text);
  }
});

test("every example of the cookbook comes with its scenario and all that it names", () => {
  const markdown = doc("cookbook.md");
  const recipes = readCookbook(markdown);
  assert.equal(recipes.length, markdown.match(/^### /gm)?.length);
  for (const { title, scenario, files } of recipes) {
    const text = files.map(([, yaml]) => yaml).join("");
    assert.ok(files[0]?.[1].includes(`scenarios:\n  ${scenario}:`), title);
    // A second actor of one kind is called ID_2.
    for (const id of text.match(/\bcb_[a-z_]*[a-z]/g) ?? []) {
      assert.ok(text.includes(`\n  ${id}:`), `${title} lacks ${id}`);
    }
  }
});
