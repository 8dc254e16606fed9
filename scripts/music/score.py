"""A piece, written down a section at a time, and mixed into a seamless loop.

Bars are parted by `|`. A tune's notes are `F#5:3`, a pitch and its length in eighths, or `r:2` for
a rest. A bar of harmony has one chord or several of equal length: `Dm`, `Gm A`, `Am/C`.
"""

import re
from functools import cache
from itertools import product

import numpy as np

from make_sounds import RATE, Wave, clock, hiss, shaped
from music.instruments import Instrument

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "maj7": (0, 4, 11), "7": (0, 4, 10)}


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + name.count("#") - name.count("b")


def pitch_of(name: str) -> int:
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def at_or_above(pitch: int, lowest: int) -> int:
    return lowest + (pitch - lowest) % 12


class Chord:
    def __init__(self, name: str, start: float, length: float) -> None:
        parts = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/(.+))?", name)
        if parts is None:
            raise ValueError(f"{name} is no chord")
        self.tones = [(pitch_class(parts[1]) + step) % 12 for step in QUALITIES[parts[2]]]
        self.bass = pitch_class(parts[3] or parts[1])
        self.start = start
        self.length = length

    def ladder(self, lowest: int) -> list[int]:
        return [pitch for pitch in range(lowest, lowest + 48) if pitch % 12 in self.tones]


@cache
def sound_of(instrument: Instrument, pitch: int, seconds: float) -> Wave:
    """Every note is as strong as any other as it speaks, so that levels mean the same for all."""
    wave = instrument(pitch, seconds)
    wave = wave * np.minimum(1, np.linspace(len(wave) / 400, 0, len(wave)))
    return wave / float(np.sqrt(np.sum(wave[:RATE // 2] ** 2) / (RATE // 2)))


class Score:
    """Levels are in decibels, and `pan` runs from -1 on the left to 1 on the right."""

    def __init__(self, eighth: float, bar: int, hall: float) -> None:
        self.eighth = eighth  # In seconds.
        self.bar = bar  # In eighths.
        self.hall = hall  # Seconds in which an echo falls to a third.
        self.start = 0
        self.end = 0
        self.chords: list[Chord] = []
        self.voicing = [57, 62, 65]
        self.notes: list[tuple[float, float, float, Wave]] = []

    def section(self, harmony: str) -> None:
        """Begins the next section. All that follows is played over these chords."""
        self.start = self.end
        self.chords = []
        for bar in harmony.split("|"):
            length = self.bar / len(bar.split())
            for index, name in enumerate(bar.split()):
                self.chords.append(Chord(name, self.end + index * length, length))
            self.end += self.bar

    def play(self, instrument: Instrument, pitch: int, start: float, length: float, level: float,
             pan: float) -> None:
        self.notes.append((start * self.eighth, level, pan,
                           sound_of(instrument, pitch, length * self.eighth)))

    def tune(self, instrument: Instrument, bars: str, level: float = 0, pan: float = 0,
             octave: int = 0) -> None:
        """It swells toward the middle of each phrase of four bars."""
        time = self.start
        for number, bar in enumerate(bars.split("|"), 1):
            for note in bar.split():
                name, _, written = note.partition(":")
                length = int(written or 1)
                swell = 2.5 * np.sin(np.pi * ((time - self.start) / (4 * self.bar) % 1)) - 1.5
                if name != "r":
                    self.play(instrument, pitch_of(name) + 12 * octave, time, length,
                              level + swell, pan)
                time += length
            if time != self.start + number * self.bar:
                raise ValueError(f"this bar is not {self.bar} eighths long: {bar}")
        if time != self.end:
            raise ValueError(f"this tune is not as long as its harmony: {bars}")

    def hold(self, instrument: Instrument, level: float) -> None:
        """Three voices, each of which moves to the next chord by as little as it can."""
        for chord in self.chords:
            choices = [[pitch for pitch in range(53, 71) if pitch % 12 == tone]
                       for tone in chord.tones]
            self.voicing = min((sorted(voices) for voices in product(*choices)),
                               key=lambda voices: np.abs(np.subtract(voices, self.voicing)).sum())
            for pitch, pan in zip(self.voicing, (0.5, -0.1, -0.5)):
                self.play(instrument, pitch, chord.start, chord.length, level - 5, pan)

    def steps(self, pattern: str, step: float) -> list[tuple[str, float, float, Chord]]:
        """The pattern over and over, across bar lines: `-` holds a note and `.` is a rest."""
        count = round((self.end - self.start) / step)
        signs = (pattern.replace(" ", "") * count)[:count]
        found = []
        for note in re.finditer(r"[^-.]-*", signs):
            start = self.start + note.start() * step
            chord = [chord for chord in self.chords if chord.start <= start][-1]
            found.append((note[0][0], start, len(note[0]) * step, chord))
        return found

    def figure(self, instrument: Instrument, pattern: str, lowest: str, level: float,
               pan: float = 0, step: float = 1) -> None:
        """A broken chord. Each digit counts the chord's notes upward from `lowest`."""
        for sign, start, length, chord in self.steps(pattern, step):
            accent = 0 if start % self.bar == 0 else (-2 if start % 1 == 0 else -4)
            self.play(instrument, chord.ladder(pitch_of(lowest))[int(sign)], start, length,
                      level + accent, pan)

    def ground(self, instrument: Instrument, pattern: str, level: float, step: float = 1) -> None:
        """`1` is the chord's bass, `8` its octave, and `5` the chord's own fifth."""
        for sign, start, length, chord in self.steps(pattern, step):
            low = at_or_above(chord.bass, pitch_of("D2"))
            pitch = {"1": low, "5": at_or_above(chord.tones[0] + 7, low), "8": low + 12}[sign]
            self.play(instrument, pitch, start, length, level, 0)

    def beat(self, instrument: Instrument, pattern: str, level: float, pan: float = 0,
             pitch: str = "D5", step: float = 1) -> None:
        """`X` is a stroke, and `x` a light one."""
        for sign, start, _, _ in self.steps(pattern, step):
            self.play(instrument, pitch_of(pitch), start, 1, level - (7 if sign == "x" else 0), pan)

    def mixed(self) -> Wave:
        """Two channels. Whatever rings on past the end, echoes too, is heard at the start."""
        count = round(self.end * self.eighth * RATE)
        dry = np.zeros((2, 2 * count))
        for start, level, pan, wave in self.notes:
            first = round(start * RATE)
            for channel, share in enumerate((1 - pan, 1 + pan)):
                dry[channel, first:first + len(wave)] += wave * 10 ** (level / 20) * share ** 0.5
        spectrum = np.fft.rfft(dry[:, :count] + dry[:, count:])
        for channel in range(2):
            echo = shaped(hiss(900 + channel, 7 * self.hall, 2.4), self.hall, 0.03)
            echo = np.concatenate((0 * clock(0.02), echo / np.sqrt(np.sum(echo ** 2))))
            spectrum[channel] *= 1 + 0.16 * np.fft.rfft(echo, count)
        return np.fft.irfft(spectrum, count)
