import { strToU8, zipSync } from "fflate";
import assert from "node:assert/strict";
import { test } from "node:test";
import { type Chosen, merge, readMod, readSaves } from "../game/archives.ts";

const PROFILE = "format: tickclash-profile\nversion: 1\nend: here\n";
const RUN = "format: tickclash-run\nversion: 1\nend: here\n";

const file = (name: string, text: string): Chosen => ({ name, bytes: strToU8(text) });
const contents = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([path, text]) => [path, strToU8(text)]));
const zip = (files: Record<string, string>, name = "saves.zip"): Chosen => ({
  name,
  bytes: zipSync(Object.fromEntries(contents(files))),
});

test("a zipped data folder is read whole, however it was packed", () => {
  const expected = contents({ "profile.yaml": PROFILE, "records/é 1.yaml": "x" });
  for (const [top, slash] of [
    ["", "/"],
    ["tickclash/", "/"],
    ["./a/b/", "/"],
    ["tickclash\\", "\\"],
  ] as const) {
    const packed = zip({
      [`${top}profile.yaml`]: PROFILE,
      [`${top}records${slash}`]: "",
      [`${top}records${slash}é 1.yaml`]: "x",
      [`${top}lock`]: "",
      [`${top}.DS_Store`]: "",
      "__MACOSX/profile.yaml": "",
    });
    assert.deepEqual(readSaves([packed]), expected);
  }
});

test("a single save is known by its content, in any encoding", () => {
  const windows = `\uFEFF${RUN.replaceAll("\n", "\r\n")}`;
  for (const bytes of [strToU8(RUN), strToU8(windows), Buffer.from(windows, "utf16le")]) {
    assert.deepEqual([...readSaves([{ name: "run (1).yaml", bytes }])], [["run.yaml", bytes]]);
  }
  const both = [file("profile.yaml", PROFILE), file("profile.backup.yaml", PROFILE)];
  assert.deepEqual([...readSaves(both).keys()], ["profile.yaml", "profile.backup.yaml"]);
  assert.deepEqual([...readSaves(both.slice(1)).keys()], ["profile.yaml"]);
});

test("what is no save is refused by name", () => {
  const whole = zip({ "run.yaml": RUN });
  const refusals: [Chosen[], RegExp][] = [
    [[file("profile.yaml", "")], /profile.yaml is not a saved run/],
    [[file("run.yaml", RUN.slice(0, -8))], /run.yaml has been cut short/],
    [[file("a.yaml", RUN), file("b.yaml", RUN)], /Two of these would be run.yaml/],
    [[{ ...whole, bytes: whole.bytes.slice(0, 60) }], /saves.zip is not a zip/],
    [[zip({ "photo.png": "" })], /saves.zip holds no profile/],
    [[zip({ "profile.yaml": RUN })], /profile.yaml in saves.zip is not a profile/],
    [[zip({ "run.yaml": RUN, "../x": "" })], /leads out/],
  ];
  for (const [chosen, message] of refusals) assert.throws(() => readSaves(chosen), message);
});

test("an archive that says it is too large is not unpacked", () => {
  const bytes = Buffer.from(zipSync({ "run.yaml": strToU8(RUN) }, { level: 0 }));
  const sizeInDirectory = bytes.indexOf("PK\x01\x02") + 24;
  bytes.writeUInt32LE(3e9, sizeInDirectory);
  assert.throws(() => readSaves([{ name: "big.zip", bytes }]), /big.zip holds more than 100 MB/);
});

test("an import keeps each file that it replaces", () => {
  const present = contents({ "run.yaml": "old", "mods.yaml": "same", "replaced-1/run.yaml": "x" });
  assert.deepEqual(
    merge(present, contents({ "run.yaml": "new", "mods.yaml": "same" })),
    contents({ "run.yaml": "new", "mods.yaml": "same", "replaced-2/run.yaml": "old" }),
  );
  assert.throws(() => merge(present, contents({ "run.yaml/x": "" })), /both a file and a folder/);
});

test("a mod is one file or one folder", () => {
  const paths = (chosen: Chosen) => [...readMod(chosen).contents.keys()];
  assert.deepEqual(paths(file("one.yml", "")), ["one.yml"]);
  assert.deepEqual(paths(zip({ "own/a.yaml": "" }, "v2.zip")), ["own/a.yaml"]);
  assert.deepEqual(paths(zip({ "a.yaml": "", "art/a.svg": "" }, "v2.zip")), [
    "v2/a.yaml",
    "v2/art/a.svg",
  ]);
  assert.throws(() => readMod(file("notes.txt", "")), /neither a zip nor/);
  assert.throws(() => readMod(zip({ "a.png": "" })), /holds no .yaml/);
});
