// Packs in archives and links. These need no browser.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { gzipSync, type Zippable, zipSync } from "fflate";
import { openFiles, readZip, saveFile, writeZip } from "../../workshop/pack/archive.ts";
import { readLink, writeLink } from "../../workshop/pack/link.ts";
import { decode, encode, makePack, MIB } from "../../workshop/pack/pack.ts";

const YAML = encode("cards: {jab: {ticks: 2, effects: []}}\n");
const PACK = makePack("Ténèbres", [
  ["cards.yaml", YAML],
  ["old/épée.yml", Uint8Array.from(Buffer.from("\ufeff# é\r\n", "utf16le"))],
  ["art/noise.png", Uint8Array.from(randomBytes(5000))],
  ["empty.yaml", encode("")],
]);

function linkOf(bytes: Uint8Array): string {
  const data = Buffer.from(gzipSync(bytes)).toString("base64url");
  return `#pack=1.${data.length}.${data}`;
}

test("a pack comes back byte for byte from a file and from a link", async () => {
  assert.equal(saveFile(PACK).name, "Ténèbres.zip");
  assert.deepEqual(await openFiles([saveFile(PACK)]), PACK);
  assert.deepEqual(await readLink(writeLink(PACK)), PACK);
  const lone = makePack("idea", [["idea.yaml", YAML]]);
  assert.deepEqual(await saveFile(lone).bytes(), YAML);
  assert.deepEqual(await openFiles([saveFile(lone)]), lone);
});

test("a link of the first format opens", async () => {
  const link =
    "#pack=1.150.H4sIAAAAAAACAwvwZmYRYYAARQ2jZLe5akAWCPMBcWZKaqI-iNCrTMzNSU4sSim2UqjOSkwCkiWZydlAnpGOQmpaWmpyCZAdHVtbyxXgzcgkwoDbTFSAakOANysbSJQRCG2AdBBYDQCXyZAapAAAAA";
  assert.deepEqual(await readLink(link), makePack("idea", [["idea.yaml", YAML]]));
});

test("an archive opens however its maker laid it out", () => {
  const expected = makePack("mod", [
    ["a.yaml", YAML],
    ["art/b.svg", YAML],
  ]);
  for (const layout of [
    { "a.yaml": YAML, "art/b.svg": YAML },
    { "mod/": encode(""), "mod/a.yaml": YAML, "mod/art/b.svg": YAML, "mod/.DS_Store": YAML },
    { "mod/a.yaml": YAML, "mod/art/b.svg": YAML, "__MACOSX/mod/._a.yaml": YAML },
    { "mod\\a.yaml": YAML, "mod\\art\\b.svg": YAML },
    { "./a.yaml": YAML, "./art/b.svg": YAML },
  ] as Zippable[]) {
    assert.deepEqual(readZip("mod", zipSync(layout)), expected);
  }
});

test("what is not one pack's files is refused", () => {
  const read = (files: Record<string, Uint8Array>) => () => readZip("mod", zipSync(files));
  assert.throws(read({ "a.yaml": YAML, "../b.yaml": YAML }), /not a path inside a pack/);
  assert.throws(read({ "a.yaml": YAML, "/b.yaml": YAML }), /not a path inside a pack/);
  assert.throws(read({ "a.yaml": YAML, "a.yaml/b.yaml": YAML }), /both a file and a folder/);
  assert.throws(read({ "notes.txt": YAML }), /not a pack/);
  const many = Array.from({ length: 501 }, (_, at) => [`${at}.yaml`, YAML] as const);
  assert.throws(read(Object.fromEntries(many)), /at most 500 files/);
  assert.throws(() => readZip("mod", writeZip(PACK).slice(0, -40)), /damaged/);
});

test("an archive past the limit is refused, even if it lies about its size", () => {
  const zip = zipSync({ "a.yaml": new Uint8Array(16 * MIB + 1) }, { level: 1 }).slice();
  assert.throws(() => readZip("big", zip), /over the limit of 16 MiB/);
  const view = new DataView(zip.buffer);
  view.setUint32(view.getUint32(zip.length - 6, true) + 24, 100, true);
  assert.throws(() => readZip("big", zip), /damaged/);
});

test("a link cut off anywhere says so", async () => {
  const link = writeLink(makePack("idea", [["idea.yaml", YAML]]));
  for (let length = "#pack=".length; length < link.length; ++length) {
    await assert.rejects(readLink(link.slice(0, length)), /cut off/);
  }
});

test("a link survives mail and punctuation, and no other change", async () => {
  const link = writeLink(PACK);
  assert.deepEqual(await readLink(`${link.slice(0, 70)}%0D%0A${link.slice(70)}).`), PACK);
  const changed = link.slice(0, 900) + (link[900] === "A" ? "B" : "A") + link.slice(901);
  await assert.rejects(readLink(changed), /changed on its way/);
  await assert.rejects(readLink(link.replace("=1.", "=2.")), /newer workshop/);
});

test("links keep to their limits, both ways", async () => {
  const of = (bytes: Uint8Array) => makePack("big", [["a.yaml", bytes]]);
  assert.equal(
    (await readLink(writeLink(of(new Uint8Array(MIB))))).files.get("a.yaml")?.length,
    MIB,
  );
  assert.throws(() => writeLink(of(new Uint8Array(MIB + 1))), /at most 1 MiB/);
  assert.throws(() => writeLink(of(randomBytes(50_000))), /at most 64,000 characters/);
  await assert.rejects(readLink(linkOf(randomBytes(50_000))), /at most 64,000 characters/);
  await assert.rejects(readLink(linkOf(new Uint8Array(8 * MIB))), /limit of 1 MiB/);
  await assert.rejects(readLink(linkOf(writeZip(of(new Uint8Array(2 * MIB))))), /limit of 1 MiB/);
});

test("the editor shows a file's letters, or nothing", () => {
  for (const bytes of [
    Buffer.from("épée"),
    Buffer.from("\ufeffépée"),
    Buffer.from("\ufeffépée", "utf16le"),
    Buffer.from("\ufeffépée", "utf16le").swap16(),
    Buffer.from("épée", "latin1"),
  ]) {
    assert.equal(decode(bytes), "épée");
  }
  assert.equal(decode(Uint8Array.of(255, 254, 0, 0, 97, 0, 0, 0)), undefined);
});
