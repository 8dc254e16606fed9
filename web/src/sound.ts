// Sounds and music, through Web Audio. A browser allows neither before the first click or key.

const MUSIC_FADE_SECONDS = 0.6;
/** The same sound again within this time would only be louder. */
const REPEAT_SECONDS = 0.035;
/** A sound that took longer to decode would come at the wrong moment. */
const LATE_SECONDS = 0.25;

interface Clip {
  samples: Promise<AudioBuffer | undefined>;
  /** When it was last played. */
  at: number;
}

interface Track {
  file: string;
  gain: GainNode;
  playing?: { source: AudioBufferSourceNode; since: number; length: number };
}

export class Sound {
  readonly #load: (file: string) => Promise<ArrayBuffer>;
  readonly #clips = new Map<string, Clip>();
  #context: AudioContext | undefined;
  #track: Track | undefined;

  constructor(load: (file: string) => Promise<ArrayBuffer>) {
    this.#load = load;
  }

  /** Waits for the player, and then gets these sounds ready. */
  listen(clips: () => string[]): void {
    const begin = () => {
      if (!this.#context) {
        this.#context = new AudioContext();
        for (const file of clips()) this.#clip(this.#context, file);
      }
      void this.#context.resume();
    };
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, begin, true);
    // A hidden tab gets no frames, so its music would have no game to go with.
    document.addEventListener("visibilitychange", () => {
      void (document.hidden ? this.#context?.suspend() : this.#context?.resume());
    });
  }

  play(file: string, gain: number): void {
    const context = this.#context;
    if (!context) return;
    const clip = this.#clip(context, file);
    const now = context.currentTime;
    if (now - clip.at < REPEAT_SECONDS) return;
    clip.at = now;
    void clip.samples.then((buffer) => {
      if (!buffer || context.currentTime - now > LATE_SECONDS) return;
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(new GainNode(context, { gain })).connect(context.destination);
      source.start();
    });
  }

  /** Loops this file, or none if it is empty, once any other has faded out. */
  keepMusic(file: string, gain: number): void {
    const context = this.#context;
    if (!context) return;
    if (this.#track?.file === file) {
      if (this.#track.gain.gain.value !== Math.fround(gain)) this.#track.gain.gain.value = gain;
      return;
    }
    const silentAt = context.currentTime + (this.#track?.playing ? MUSIC_FADE_SECONDS : 0);
    this.#track?.gain.gain.setTargetAtTime(0, context.currentTime, MUSIC_FADE_SECONDS / 5);
    this.#track?.playing?.source.stop(silentAt);
    const track: Track = { file, gain: new GainNode(context, { gain }) };
    this.#track = track;
    if (file === "") return;
    void this.#decode(context, file).then((buffer) => {
      if (!buffer || this.#track !== track) return;
      const source = new AudioBufferSourceNode(context, { buffer, loop: true });
      source.connect(track.gain).connect(context.destination);
      const since = Math.max(silentAt, context.currentTime);
      source.start(since);
      track.playing = { source, since, length: buffer.duration };
    });
  }

  /** Seconds into the music, or less than 0 if it is not being heard. */
  musicPosition(): number {
    const playing = this.#track?.playing;
    if (!playing || this.#context?.state !== "running") return -1;
    return (this.#context.currentTime - playing.since) % playing.length;
  }

  #clip(context: AudioContext, file: string): Clip {
    const clip = this.#clips.get(file) ?? { samples: this.#decode(context, file), at: -Infinity };
    this.#clips.set(file, clip);
    return clip;
  }

  /** As on the desktop, a file that cannot be had or read is silence. */
  async #decode(context: AudioContext, file: string): Promise<AudioBuffer | undefined> {
    try {
      return await context.decodeAudioData(await this.#load(file));
    } catch (error) {
      console.warn(`${file} cannot be played:`, error);
      return undefined;
    }
  }
}
