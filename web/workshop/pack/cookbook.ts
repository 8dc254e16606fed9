// The examples of docs/cookbook.md, as files for a pack.

export interface Recipe {
  group: string;
  title: string;
  text: string;
  /** The scenario that proves it. */
  scenario: string;
  /** Its own file first, then those of the entries that it uses. */
  files: [path: string, yaml: string][];
}

const idsIn = (yaml: string) => Array.from(yaml.matchAll(/^ {2}(\w+):/gm), ([, id]) => id ?? "");
const yamlIn = (markdown: string) => /```yaml\n(.*?)```/s.exec(markdown)?.[1] ?? "";

export function readCookbook(markdown: string): Recipe[] {
  const [preface = "", ...chapters] = markdown.replaceAll("\r", "").split(/^## /m);
  const pages = chapters.flatMap((chapter) => {
    const [group = "", ...sections] = chapter.split(/^### /m);
    return sections.map((section) => {
      const [, title = "", prose = ""] = /^(.*?)\n(.*?)```yaml/s.exec(section) ?? [];
      const text = prose.trim().replaceAll("\n", " ");
      const yaml = yamlIn(section);
      const path = `${idsIn(yaml)[0] ?? ""}.yaml`;
      return { group: group.trim(), title, text, path, yaml: `# ${title}\n# ${text}\n${yaml}` };
    });
  });
  const all = [...pages, { path: "cb_basics.yaml", yaml: yamlIn(preface) }];
  return pages.map(({ group, title, text, path, yaml }) => {
    const files = new Map([[path, yaml]]);
    // A map's loop also visits what is added on the way.
    for (const needy of files.values()) {
      const words = new Set(needy.match(/\w+/g));
      for (const page of all) {
        if (idsIn(page.yaml).some((id) => words.has(id))) files.set(page.path, page.yaml);
      }
    }
    const scenario = idsIn(yaml.slice(yaml.indexOf("\nscenarios:")))[0] ?? "";
    return { group, title, text, scenario, files: [...files] };
  });
}
