// The types of tickclash.js, which Emscripten writes as cmake/Web.cmake asks.

export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rmdir(path: string): void;
  stat(path: string): { mode: number; size: number; mtime: Date };
  writeFile(path: string, data: string | Uint8Array): void;
  close: (stream: { path: string; isWrite: boolean }) => void;
  rename: (from: string, to: string) => void;
  unlink: (path: string) => void;
}

export interface Module {
  callMain(args: string[]): number;
  FS: FileSystem;
  ENV: Record<string, string>;
  /** What src/platform/web/page.cpp calls. */
  page?: object;
}

export type CreateModule = (settings: {
  canvas: HTMLCanvasElement | undefined;
  preRun: ((module: Module) => void)[];
  stdin: () => null;
  stdout: (byte: number) => void;
  stderr: (byte: number) => void;
  instantiateWasm: (
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ) => object;
}) => Promise<Module>;
