// The cookbook's examples, each a click away from its fight.
import cookbook from "../../../docs/cookbook.md";
import type { Desk } from "../desk.ts";
import { attempt, el, find, prose } from "../dom.ts";
import { readCookbook, type Recipe } from "../pack/cookbook.ts";
import { encode, withFiles } from "../pack/pack.ts";
import type { Fight } from "./fight.ts";

export function offerRecipes(desk: Desk, fight: Fight): void {
  function add({ files, scenario }: Recipe): void {
    const pack = desk.pack.value;
    // A file that is there may have been worked on.
    const missing = files.filter(([path]) => !pack.files.has(path));
    const added = missing.map(([path, yaml]) => [path, encode(yaml)] as const);
    desk.change(added.length > 0 ? withFiles(pack, added) : pack, files[0]?.[0]);
    fight.choose(scenario);
  }

  const buttonOf = (recipe: Recipe) =>
    el(
      "button",
      { onclick: () => attempt("The example was not added", () => add(recipe)) },
      el("b", {}, recipe.title),
      el("span", {}, ...prose(recipe.text)),
    );
  for (const [group, recipes] of Map.groupBy(readCookbook(cookbook), (recipe) => recipe.group)) {
    find("recipes").append(el("h3", {}, group), ...recipes.map(buttonOf));
  }
}
