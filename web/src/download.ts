// Fetches what tools/engine.ts puts in the site's engine/ folder.
import { unzipSync } from "fflate";
import type { CreateModule } from "./module.ts";

/** engine/manifest.json. */
export interface Manifest {
  /** Differs for each build, so that a browser never mixes the cached files of two. */
  version: string;
  /** The sizes of the two large files. A host that compresses them does not tell. */
  programBytes: number;
  baseBytes: number;
}

export interface Download {
  version: string;
  create: CreateModule;
  program: WebAssembly.Module;
  /** The base pack and the fonts, by their paths in `BASE_FOLDER`. */
  files: Record<string, Uint8Array>;
}

export async function fetchFile(url: URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url.pathname}: the server answered ${response.status}`);
  return response;
}

async function fetchCounting(url: URL, count: (bytes: number) => void) {
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  return ((await fetchFile(url)).body ?? new Blob().stream()).pipeThrough(counter);
}

export async function download(site: URL, onProgress?: (share: number) => void): Promise<Download> {
  const listing = await fetchFile(new URL("engine/manifest.json", site), { cache: "no-cache" });
  const manifest = (await listing.json()) as Manifest;
  const address = (name: string) => new URL(`engine/${name}?${manifest.version}`, site);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress?.(Math.min(1, received / (manifest.programBytes + manifest.baseBytes)));
  };

  // The type is given here, since not every host knows it.
  const program = fetchCounting(address("tickclash.wasm"), count).then((body) =>
    WebAssembly.compileStreaming(
      new Response(body, { headers: { "Content-Type": "application/wasm" } }),
    ),
  );
  const files = fetchCounting(address("base.bin"), count)
    .then((body) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer())
    .then((archive) => unzipSync(new Uint8Array(archive)));
  const script = import(address("tickclash.js").href) as Promise<{ default: CreateModule }>;
  await Promise.all([program, files, script]);
  return {
    version: manifest.version,
    create: (await script).default,
    program: await program,
    files: await files,
  };
}
