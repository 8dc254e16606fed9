#!/usr/bin/python3
"""Renders the pieces of scripts/music into content/music. Needs `scripts/setup sounds`.

Usage: scripts/make_music.py [PIECE...]     The default is all of them.
"""

import subprocess
import sys
from pathlib import Path

import numpy as np

from make_sounds import RATE, Wave
from music.pieces import PIECES

LUFS = -20  # Quiet enough to lie under the game's sounds, and to need no limiter.


def loudness(wave: Wave) -> float:
    """In LUFS, by a smooth likeness of the weighting of ITU-R BS.1770."""
    hertz = np.fft.rfftfreq(wave.shape[1], 1 / RATE)
    shelf = (1 + 2.51 * (hertz / 1680) ** 4) / (1 + (hertz / 1680) ** 4)
    weight = shelf * (hertz ** 2 / (hertz ** 2 + 38 ** 2)) ** 2
    power = 2 * np.sum(weight * np.abs(np.fft.rfft(wave)) ** 2) / wave.shape[1] ** 2
    return float(10 * np.log10(power) - 0.691)


def main() -> None:
    folder = Path(__file__).resolve().parent.parent / "content" / "music"
    folder.mkdir(exist_ok=True)
    pieces = {piece.__name__: piece for piece in PIECES}
    if not set(sys.argv[1:]) <= set(pieces):
        sys.exit("Usage: scripts/make_music.py [PIECE...], of: " + " ".join(pieces))
    for name in sys.argv[1:] or pieces:
        wave = pieces[name]().mixed()
        wave *= 10 ** ((LUFS - loudness(wave)) / 20)
        subprocess.run(["sox", "-R", "-t", "f32", "-r", str(RATE), "-c", "2", "-", "--comment", "",
                        "-C", "1", str(folder / f"{name}.ogg")],
                       input=wave.T.astype("<f4").tobytes(), check=True)


if __name__ == "__main__":
    main()
