#!/usr/bin/python3
"""Synthesises the game's sounds into content/sounds. Needs `scripts/setup sounds`.

Everything is a sum of struck partials, falling tones and filtered noise: the world is brass,
wood and bells. The tunes are in D minor, and victory resolves to D major.
"""

import subprocess
from pathlib import Path
from typing import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Partials = Sequence[tuple[float, float, float]]  # Ratio of pitch, level, share of the decay.

RATE = 44100
BELL: Partials = [(0.5, 0.5, 1.2), (1, 1, 1), (1.19, 0.5, 0.7), (1.5, 0.3, 0.6), (2, 0.7, 0.55),
                  (2.51, 0.25, 0.35), (3.01, 0.3, 0.3), (4.1, 0.18, 0.18), (5.4, 0.1, 0.1)]
STEEL: Partials = [(1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.8, 0.6), (2.76, 0.6, 0.5),
                   (3.62, 0.45, 0.35), (5.4, 0.3, 0.2)]
WOOD: Partials = [(1, 1, 1), (1.83, 0.5, 0.6), (2.9, 0.35, 0.4), (4.4, 0.15, 0.25)]
CHIME: Partials = [(1, 1, 1), (2, 0.25, 0.6), (3, 0.12, 0.4), (6.27, 0.05, 0.12)]


def clock(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def note(semitones: int) -> float:
    """Counted from the D above middle C."""
    return float(293.66 * 2 ** (semitones / 12))


def shaped(wave: Wave, decay: float, attack: float = 0.001) -> Wave:
    time = np.arange(len(wave)) / RATE
    result: Wave = wave * np.minimum(time / attack, 1) * np.exp(-time / decay)
    return result


def strike(partials: Partials, pitch: float, decay: float) -> Wave:
    """Each partial is two sines a hair apart, which beat as a real bell's do."""
    time = clock(7 * decay)
    wave = np.zeros(len(time))
    for ratio, level, share in partials:
        turn = 2 * np.pi * pitch * ratio * time
        if pitch * ratio < RATE / 2.2:
            wave += level * shaped(np.sin(turn) + 0.35 * np.sin(turn * 1.003), decay * share)
    return wave / float(np.abs(wave).max())


def glide(start: float, end: float, decay: float, attack: float = 0.001) -> Wave:
    """A tone that slides between two pitches; short and low, it is a thump."""
    time = clock(7 * decay)
    turn = 2 * np.pi * np.cumsum(end + (start - end) * np.exp(-2 * time / decay)) / RATE
    return shaped(np.sin(turn) + 0.3 * np.sin(2 * turn) + 0.1 * np.sin(3 * turn), decay, attack)


def hiss(pitch: float, seconds: float, octaves: float = 0.8) -> Wave:
    """Noise in a band around a pitch."""
    count = int(seconds * RATE)
    white = np.random.default_rng(int(pitch)).standard_normal(count)
    distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / pitch) / octaves
    wave: Wave = np.fft.irfft(np.fft.rfft(white) * np.exp(-distance ** 2), count)
    return wave / float(np.abs(wave).max())


def burst(pitch: float, decay: float) -> Wave:
    return shaped(hiss(pitch, 7 * decay, 1.3), decay)


def whoosh(start: float, end: float, seconds: float) -> Wave:
    """Bands of noise that swell one after another."""
    share = clock(seconds) / seconds
    wave = np.zeros(len(share))
    for place in np.linspace(0, 1, 7):
        band = hiss(float(start * (end / start) ** place), seconds, 0.5)
        wave += band * np.exp(-((share - place) / 0.2) ** 2)
    result: Wave = wave * np.sin(np.pi * share ** 0.8) ** 2
    return result


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is its start in seconds, its level and its wave."""
    total = np.zeros(max(int(start * RATE) + len(wave) for start, _, wave in parts))
    for start, level, wave in parts:
        total[int(start * RATE):][:len(wave)] += level * wave
    return total


def tune(partials: Partials, notes: Sequence[int], step: float, decay: float) -> Wave:
    return mix(*((index * step, 1, strike(partials, note(pitch), decay))
                 for index, pitch in enumerate(notes)))


def in_hall(wave: Wave, wet: float, decay: float = 0.22) -> Wave:
    echo = shaped(hiss(1100, 7 * decay, 2.6), decay, 0.02)
    count = len(wave) + len(echo)
    echo /= np.sqrt(np.sum(echo ** 2))
    tail = np.fft.irfft(np.fft.rfft(wave, count) * np.fft.rfft(echo, count), count)
    return mix((0, 1, wave), (0.012, wet, tail))


def blow(weight: float) -> Wave:
    """Steel on a body, overdriven so that small speakers carry it too."""
    return np.tanh(2 * mix((0, 1, glide(260 / weight, 85 / weight, 0.05 * weight)),
                           (0, 0.9, burst(900 / weight, 0.03 * weight)),
                           (0, 0.5, burst(3800, 0.012))))


def escapement(pitch: float) -> Wave:
    return mix((0, 1, strike(WOOD, pitch, 0.011)), (0, 0.5, burst(3 * pitch, 0.003)),
               (0.017, 0.2, strike(STEEL, 2 * pitch, 0.007)))


def clash() -> Wave:
    """Two blades, a hammer blow, and then the tower's own bell, with sparks falling."""
    blades = mix((0, 1, strike(STEEL, note(19), 0.22)), (0.009, 0.8, strike(STEEL, note(24), 0.3)),
                 (0, 1.3, burst(4500, 0.03)), (0, 1.2, glide(190, 48, 0.16)))
    sparks = tune(CHIME, [43, 39, 46, 36, 41], 0.055, 0.04)
    return in_hall(mix((0, 1, np.tanh(1.6 * blades)), (0.07, 0.75, strike(BELL, note(0), 0.6)),
                       (0.07, 0.35, strike(BELL, note(-12), 0.7)), (0.14, 0.09, sparks)), 0.4, 0.35)


def stagger() -> Wave:
    """A spring lets go, and its wheel runs down."""
    wheel = [(0.08 + 0.03 * tooth ** 1.35, 0.5 * 0.85 ** tooth, escapement(1300 * 0.91 ** tooth))
             for tooth in range(9)]
    return in_hall(mix((0, 0.8, strike(STEEL, 1900, 0.07)), (0, 0.8, burst(5200, 0.05)),
                       (0, 0.8, glide(620, 90, 0.2)), *wheel), 0.3)


def fight_sounds() -> dict[str, tuple[float, Wave]]:
    """Each sound's peak level, and its wave."""
    return {
        "tick": (0.22, escapement(1500)),
        "tock": (0.22, escapement(1050)),
        "hit": (0.55, in_hall(blow(1), 0.2, 0.1)),
        "heavy_hit": (0.75, in_hall(mix((0, 1, blow(1.7)), (0.03, 0.4, burst(260, 0.12))), 0.3)),
        "hurt": (0.7, in_hall(mix((0, 1, blow(1.4)), (0.15, 0.6, glide(110, 55, 0.07))), 0.15)),
        "block": (0.4, mix((0, 0.6, whoosh(900, 3000, 0.12)), (0.08, 1, strike(STEEL, 520, 0.08)))),
        "blocked": (0.55, in_hall(mix((0, 1, strike(STEEL, 370, 0.06)), (0, 0.8, burst(2400, 0.01)),
                                      (0, 0.7, glide(200, 110, 0.04))), 0.25, 0.1)),
        "miss": (0.35, whoosh(2600, 450, 0.28)),
        "crit": (0.8, in_hall(mix((0, 1, blow(1.3)), (0, 0.7, whoosh(8000, 2500, 0.12)),
                                  (0.02, 0.5, strike(STEEL, note(31), 0.13))), 0.3)),
        "clash": (0.95, clash()),
        "stagger": (0.65, stagger()),
        "death": (0.6, in_hall(mix((0, 0.7, whoosh(1500, 180, 0.4)), (0, 0.5, glide(240, 60, 0.2)),
                                   (0.24, 0.9, blow(2.2)), (0.4, 0.3, blow(1.6))), 0.3)),
        "heal": (0.35, in_hall(tune(CHIME, [12, 16, 19, 24], 0.08, 0.22), 0.5)),
        "buff": (0.35, in_hall(mix((0, 1, glide(note(0), note(12), 0.12, 0.05)),
                                   (0.1, 0.5, tune(CHIME, [19, 24], 0.06, 0.12))), 0.4)),
        "debuff": (0.35, in_hall(mix((0, 1, glide(note(7), note(-6), 0.14, 0.03)),
                                     (0.02, 0.8, glide(note(8), note(-5), 0.14, 0.03))), 0.4)),
        "summon": (0.45, in_hall(mix((0, 1, whoosh(200, 2600, 0.4)),
                                     (0.28, 0.5, tune(BELL, [0, 6], 0.04, 0.2))), 0.5)),
        "victory": (0.65, in_hall(mix((0, 0.7, tune(CHIME, [7, 12, 16, 19], 0.13, 0.3)),
                                      (0.58, 0.6, tune(CHIME, [-12, 0, 7, 16, 24], 0.012, 0.7))),
                                  0.5, 0.35)),
        "defeat": (0.65, in_hall(tune(BELL, [-2, -5, -12], 0.62, 0.75), 0.5, 0.4)),
    }


def grand_sounds() -> dict[str, tuple[float, Wave]]:
    collapse = [(0.22 * step, 0.4 + 0.1 * step, blow(1.2 + 0.15 * step)) for step in range(6)]
    return {
        "act": (0.55, in_hall(mix((0, 1, strike(BELL, note(-12), 0.8)),
                                  (0.3, 0.35, tune(CHIME, [7, 12, 15, 14], 0.3, 0.35))), 0.5, 0.4)),
        "boss_entrance": (0.8, in_hall(mix((0, 0.6, whoosh(90, 900, 0.8)), (0.7, 1, blow(2.6)),
                                           (0.7, 0.8, tune(BELL, [-12, -6], 0.01, 0.7))),
                                       0.5, 0.4)),
        "boss_phase": (0.75, in_hall(mix((0, 1, blow(2)), (0, 0.7, whoosh(200, 3200, 0.6)),
                                         (0.05, 0.7, tune(BELL, [-5, -4, 1], 0.12, 0.4))), 0.4)),
        "boss_death": (0.85, in_hall(mix(*collapse, (0.5, 0.6, whoosh(200, 4000, 0.9)),
                                         (1.4, 1.3, blow(3)), (1.4, 0.8, burst(300, 0.3)),
                                         (1.4, 0.8, strike(BELL, note(-12), 0.7))), 0.5, 0.4)),
    }


def table_sounds() -> dict[str, tuple[float, Wave]]:
    riffle = [(0.028 * card, 1 - abs(card - 6) / 9, burst(2200 + 170 * card, 0.009))
              for card in range(13)]
    return {
        "card_draw": (0.2, mix((0, 1, whoosh(1800, 5000, 0.11)), (0.09, 0.5, burst(2600, 0.005)))),
        "card_select": (0.26, mix((0, 1, burst(3000, 0.008)), (0, 0.6, strike(WOOD, 760, 0.02)))),
        "card_play": (0.38, mix((0, 0.8, whoosh(700, 3400, 0.15)), (0.12, 0.8, burst(1400, 0.014)),
                                (0.12, 0.6, glide(240, 130, 0.025)))),
        "shuffle": (0.26, mix(*riffle, (0.42, 0.8, burst(700, 0.02)))),
        "gold": (0.33, in_hall(tune(STEEL, [38, 41, 36, 43], 0.052, 0.05), 0.2, 0.1)),
        "reward": (0.4, in_hall(tune(CHIME, [12, 19, 24], 0.07, 0.25), 0.45)),
        "step": (0.35, in_hall(mix((0, 1, burst(330, 0.025)), (0, 0.5, glide(150, 90, 0.02)),
                                   (0.2, 0.8, burst(400, 0.025))), 0.35, 0.12)),
        "hover": (0.07, strike(WOOD, 1900, 0.005)),
        "click": (0.28, mix((0, 1, escapement(700)), (0.035, 0.6, escapement(930)))),
        "refuse": (0.3, tune(WOOD, [-5, -8], 0.085, 0.03)),
    }


def write(path: Path, peak: float, wave: Wave) -> None:
    wave = wave * peak / float(np.abs(wave).max())
    wave = wave[:np.flatnonzero(np.abs(wave) > 0.002)[-1]]
    wave *= np.minimum(1, np.linspace(5, 0, len(wave)))
    subprocess.run(["sox", "-R", "-t", "f32", "-r", str(RATE), "-c", "1", "-", "--comment", "",
                    "-C", "4", str(path)], input=wave.astype("<f4").tobytes(), check=True)


def main() -> None:
    folder = Path(__file__).resolve().parent.parent / "content" / "sounds"
    folder.mkdir(exist_ok=True)
    for name, (peak, wave) in (fight_sounds() | grand_sounds() | table_sounds()).items():
        write(folder / f"{name}.ogg", peak, wave)


if __name__ == "__main__":
    main()
