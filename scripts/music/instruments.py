"""An instrument turns a MIDI pitch and a length in seconds into a wave."""

from typing import Callable, Sequence

import numpy as np

from make_sounds import (BELL, CHIME, RATE, STEEL, Wave, burst, clock, escapement, glide, mix,
                         strike)

Instrument = Callable[[int, float], Wave]


def hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def envelope(time: Wave, attack: float, held: float, release: float) -> Wave:
    rise = np.sin(np.pi / 2 * np.minimum(time / attack, 1)) ** 2
    return rise * np.clip(1 - (time - held) / release, 0, 1) ** 2


def tone(pitch: int, time: Wave, levels: Sequence[float], cents: float = 0,
         vibrato: float = 0) -> Wave:
    """Harmonics at these levels. The vibrato sets in late, as a player's does."""
    base = hertz(pitch) * 2 ** (cents / 1200)
    cycle = np.linspace(0, 1, 2049)
    table = np.zeros(len(cycle))
    for number, level in enumerate(levels, 1):
        if number * base < 9000:
            table += level * np.sin(2 * np.pi * number * cycle + number ** 2)
    sway = vibrato * np.minimum(time / 0.6, 1) * np.sin(2 * np.pi * (5 + cents / 20) * time)
    return np.interp((np.cumsum(base * (1 + sway)) / RATE + cents / 7) % 1, cycle, table)


def saw(pitch: int, cutoff: float) -> list[float]:
    return [1 / number / (1 + (number * hertz(pitch) / cutoff) ** 2) for number in range(1, 33)]


def plucked(pitch: int, seconds: float, decay: float, falloff: float) -> Wave:
    """A string whose upper harmonics die first."""
    time = clock(seconds + 0.15)
    wave = np.zeros(len(time))
    for number in range(1, 11):
        if number * hertz(pitch) < 9000:
            wave += (np.sin(2 * np.pi * number * hertz(pitch) * time) / number ** falloff
                     * np.exp(-time * number ** 0.8 / decay))
    return wave * envelope(time, 0.004, seconds, 0.15)


def harp(pitch: int, seconds: float) -> Wave:
    return plucked(pitch, 2.5 * seconds, 0.8, 1.7)


def dulcimer(pitch: int, seconds: float) -> Wave:
    return plucked(pitch, 1.2 * seconds, 0.45, 1.1)


def bass(pitch: int, seconds: float) -> Wave:
    return plucked(pitch, 0.85 * seconds, 1.1, 1.2)


def music_box(pitch: int, seconds: float) -> Wave:
    return strike(CHIME, hertz(pitch), min(0.6, 0.2 + 0.3 * seconds))


def bell(pitch: int, _seconds: float) -> Wave:
    return strike(BELL, hertz(pitch), 1.1)


def bright_bell(pitch: int, _seconds: float) -> Wave:
    """With a major third where a bell has its minor one."""
    partials = [(1.26 if ratio == 1.19 else ratio, level, share) for ratio, level, share in BELL]
    return strike(partials, hertz(pitch), 1.1)


def strings(pitch: int, seconds: float) -> Wave:
    time = clock(seconds + 0.5)
    players = [tone(pitch, time, saw(pitch, 1300), cents, 0.002) for cents in (-6, 1, 7)]
    return np.sum(players, axis=0) * envelope(time, min(0.35, seconds / 3), seconds - 0.1, 0.6)


def flute(pitch: int, seconds: float) -> Wave:
    time = clock(seconds + 0.15)
    return (tone(pitch, time, [1, 0.3, 0.12, 0.04, 0.02], vibrato=0.004)
            * envelope(time, 0.05, seconds - 0.03, 0.18) * (0.7 + 0.3 * np.exp(-time)))


def reed(pitch: int, seconds: float) -> Wave:
    time = clock(seconds + 0.12)
    return (tone(pitch, time, [1, 0.08, 0.42, 0.07, 0.18, 0.04, 0.06], vibrato=0.0025)
            * envelope(time, 0.04, seconds - 0.03, 0.15) * (0.7 + 0.3 * np.exp(-time)))


def horn(pitch: int, seconds: float) -> Wave:
    """Bright as it speaks, and then mellow."""
    time = clock(seconds + 0.12)
    blare = (1 - np.exp(-time / 0.04)) * (0.35 + 0.65 * np.exp(-time / 0.3))
    wave = np.zeros(len(time))
    for cents in (-3, 4):
        wave += (1 - blare) * tone(pitch, time, saw(pitch, 600), cents, 0.002)
        wave += blare * tone(pitch, time, saw(pitch, 2400), cents, 0.002)
    return wave * envelope(time, 0.025, seconds - 0.04, 0.16)


def drum(_pitch: int, _seconds: float) -> Wave:
    return mix((0, 1, glide(150, 55, 0.09)), (0, 0.3, burst(350, 0.03)))


def snare(_pitch: int, _seconds: float) -> Wave:
    return mix((0, 1, burst(2200, 0.05)), (0, 0.5, glide(260, 180, 0.03)))


def anvil(pitch: int, _seconds: float) -> Wave:
    return mix((0, 1, strike(STEEL, hertz(pitch), 0.08)), (0, 0.4, burst(4000, 0.006)))


def ratchet(pitch: int, _seconds: float) -> Wave:
    return escapement(hertz(pitch))
