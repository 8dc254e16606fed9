// What the program asks of its page. src/platform/page.hpp says what each call means.
import { fetchFile } from "./download.ts";
import { BASE_FOLDER, type Files } from "./files.ts";
import { Sound } from "./sound.ts";

export interface PageOptions {
  /** For `play`, and at most one in a document. CSS must give it its size. */
  canvas?: HTMLCanvasElement;
  /** What the game's menus may lead to. */
  parts?: Partial<Record<"saves" | "mods" | "workshop", () => void>>;
  /** The window has closed: with a reason if it could not go on. */
  onStopped?: (fault: string) => void;
}

export class Page {
  readonly #options: PageOptions;
  readonly #files: Files;
  readonly #address: (path: string) => URL;
  readonly #sound = new Sound((file) => this.#readSound(file));
  readonly #asked = new Set<string>();
  #image: ImageData | undefined;
  #pasted = "";
  /** Set while the browser has yet to answer. */
  #wantsFullscreen: boolean | undefined;
  #halted = false;

  /** `address` gives the place on the site of a file of the base folder that comes later. */
  constructor(options: PageOptions, files: Files, address: (path: string) => URL) {
    this.#options = options;
    this.#files = files;
    this.#address = address;
    if (options.canvas) this.#adopt(options.canvas);
  }

  #adopt(canvas: HTMLCanvasElement): void {
    // SDL finds it by this id, and hears only of the whole window's size.
    canvas.id = "canvas";
    new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
    canvas.tabIndex = 0;
    canvas.addEventListener("pointerdown", () => canvas.focus());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextlost", () => {
      this.halt();
      this.stopped("The browser has taken the graphics card away.");
    });
    // SDL would swallow the browser's shortcuts. AltGr, which types letters, counts as Ctrl+Alt.
    const keepFromGame = (event: KeyboardEvent) => {
      const shortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
      if (event.target === canvas && (shortcut || event.key === "F5" || event.key === "F12")) {
        event.stopPropagation();
      }
    };
    addEventListener("keydown", keepFromGame, true);
    addEventListener("keypress", keepFromGame, true);
    addEventListener("paste", (event) => {
      if (document.activeElement !== canvas) return;
      this.#pasted = event.clipboardData?.getData("text/plain") ?? "";
    });
    const sounds = `${BASE_FOLDER}/content/sounds`;
    this.#sound.listen(() => this.#files.list(sounds).map((name) => `${sounds}/${name}`));
  }

  halt(): void {
    this.#halted = true;
    this.#sound.keepMusic("", 0);
  }

  isHalted(): boolean {
    return this.#halted;
  }

  stopped(fault: string): void {
    this.halt();
    this.#options.onStopped?.(fault);
  }

  hasGraphicsCard(): boolean {
    const trial = document
      .createElement("canvas")
      .getContext("webgl", { failIfMajorPerformanceCaveat: true });
    trial?.getExtension("WEBGL_lose_context")?.loseContext();
    return trial !== null;
  }

  showPixels(pixels: Uint32Array, width: number): void {
    const height = pixels.length / width;
    if (this.#image?.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
    }
    const shown = new Uint32Array(this.#image.data.buffer);
    for (let at = 0; at < shown.length; ++at) {
      const argb = pixels[at] ?? 0;
      shown[at] = 0xff000000 | ((argb & 0xff) << 16) | (argb & 0xff00) | ((argb >> 16) & 0xff);
    }
    this.#options.canvas?.getContext("2d", { alpha: false })?.putImageData(this.#image, 0, 0);
  }

  enterFullscreen(): void {
    this.#turnFullscreen(true, () => document.documentElement.requestFullscreen());
  }

  leaveFullscreen(): void {
    this.#turnFullscreen(false, () => document.exitFullscreen());
  }

  isFullscreen(): boolean {
    return this.#wantsFullscreen ?? Boolean(document.fullscreenElement);
  }

  #turnFullscreen(wanted: boolean, ask: () => Promise<void>): void {
    this.#wantsFullscreen = wanted;
    const settled = () => (this.#wantsFullscreen = undefined);
    Promise.resolve().then(ask).then(settled, settled);
  }

  copy(text: string): void {
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .catch(() => prompt("The browser keeps the game from the clipboard. Copy this:", text));
  }

  askForPaste(): string {
    return prompt("Paste it here:") ?? "";
  }

  takePasted(): string {
    const text = this.#pasted;
    this.#pasted = "";
    return text;
  }

  playSound(file: string, gain: number): void {
    this.#sound.play(file, gain);
  }

  keepMusic(file: string, gain: number): void {
    this.#sound.keepMusic(file, gain);
  }

  musicPosition(): number {
    return this.#sound.musicPosition();
  }

  /** In memory, a sound that comes later is an empty file. */
  async #readSound(file: string): Promise<ArrayBuffer> {
    const bytes = this.#files.read(file);
    if (bytes.length > 0 || !file.startsWith(`${BASE_FOLDER}/`)) return bytes.buffer;
    return (await fetchFile(this.#address(file.slice(BASE_FOLDER.length + 1)))).arrayBuffer();
  }

  offers(part: keyof NonNullable<PageOptions["parts"]>): boolean {
    return this.#options.parts?.[part] !== undefined;
  }

  open(part: keyof NonNullable<PageOptions["parts"]>): void {
    setTimeout(() => this.#options.parts?.[part]?.());
  }

  /** The program is in the middle of drawing a word, and so has to wait for this. */
  fetch(path: string): boolean {
    if (!this.#asked.has(path)) {
      this.#asked.add(path);
      const request = new XMLHttpRequest();
      request.open("GET", this.#address(path), false);
      // The only way to bytes that a page's blocking request has.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      try {
        request.send();
      } catch (error) {
        console.warn(`${path} cannot be fetched:`, error);
      }
      if (request.status === 200) {
        const bytes = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
        this.#files.write(`${BASE_FOLDER}/${path}`, bytes);
      }
    }
    return this.#files.exists(`${BASE_FOLDER}/${path}`);
  }
}
