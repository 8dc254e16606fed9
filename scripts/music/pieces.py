"""The pieces. Each main tune opens with the tower's motto: the fifth, the tonic, the third, the
second. The bosses take over the title's theme, and the ending turns it to the major.

Every eighth is a whole number of ticks of 100 ms. content/presentation.yaml states the tempos.
"""

from typing import Callable

from music.instruments import (anvil, bass, bell, bright_bell, drum, dulcimer, flute, harp, horn,
                               music_box, ratchet, reed, snare, strings)
from music.score import Score

THEME = ("A4:2 D5:2 F5:3 E5 | D5:4 Bb4:2 D5:2 | C5:2 F5:2 A5:3 G5 | E5:6 r:2 |"
         "G5:2 Bb5:2 A5:2 G5:2 | F5:3 E5 D5:2 F5:2 |")
QUESTION = THEME + "E5:2 D5:2 C#5:2 E5:2 | A4:6 r:2"
ANSWER = THEME + "Bb4:2 D5:2 E5:3 C#5 | D5:8"
QUESTION_CHORDS = "Dm | Bb | F | C | Gm | Dm | Gm A | A"
ANSWER_CHORDS = "Dm | Bb | F | C | Gm | Dm | Gm A | Dm"
COUNTER = ("F4:4 A4:4 | Bb4:4 F4:4 | A4:4 F4:4 | G4:4 C5:4 | Bb4:4 D5:4 | A4:8 | G4:4 A4:4 | F4:8")
BRIDGE = ("F5:3 G5 F5:2 D5:2 | E5:3 F5 G5:4 | E5:3 F5 E5:2 C5:2 | D5:3 E5 F5:4 |"
          "Bb5:3 A5 G5:2 D5:2 | G5:3 F5 Eb5:2 Bb4:2 | D5:4 E5:4 | C#5:6 r:2")


def in_major(tune: str) -> str:
    for minor, major in (("F4", "F#4"), ("F5", "F#5"), ("C5", "C#5"), ("Bb", "B"), ("Eb", "E")):
        tune = tune.replace(minor, major)
    return tune


def title() -> Score:
    """D minor, 4/4 at 75. A music box asks, a flute wanders off, and the strings answer."""
    score = Score(eighth=0.4, bar=8, hall=0.45)
    score.section("Dm | Bb/D | Gm/D | A")
    score.beat(bell, "X......." + 8 * ".", -4, pitch="D4")
    score.figure(harp, "0123 2123", "A3", -7, -0.3)
    score.ground(strings, "1-------", -9)

    score.section(QUESTION_CHORDS)
    score.tune(music_box, QUESTION, 0, 0.15)
    score.figure(harp, "0123 2123", "F3", -8, -0.3)
    score.ground(strings, "1-------", -9)
    score.beat(ratchet, "X...x...", -27, 0.5)

    score.section("Bb | C | Am | Dm | Gm | Eb | Asus | A")
    score.tune(flute, BRIDGE, -2, 0.15)
    score.hold(strings, -9)
    score.figure(harp, "0243 1324", "F3", -9, -0.3)
    score.ground(bass, "1---5---", -5)

    score.section(ANSWER_CHORDS)
    score.tune(strings, ANSWER, -2, -0.15)
    score.tune(music_box, ANSWER, -7, 0.3, octave=1)
    score.tune(horn, COUNTER, -7, 0.3, octave=-1)
    score.figure(harp, "01234321", "F3", -10, -0.3, step=0.5)
    score.ground(bass, "1--15-8-", -4)
    score.beat(drum, "X.....x.", -9)

    score.section("Bb | Gm | Asus | A")
    score.tune(music_box, "F5:2 Bb5:2 D6:3 C6 | Bb5:8 | A4:2 D5:2 E5:4 | C#5:8", -3, 0.15)
    score.hold(strings, -11)
    score.ground(strings, "1-------", -10)
    return score


def undercroft() -> Score:
    """A minor, 3/4 at 75. Variations over a bass that keeps going down the stairs."""
    stairs = "Am | Em/G | F | E | Dm | Am/C | Bb | E"
    lament = ("E4:2 A4:2 C5:2 | B4:4 G4:2 | A4:2 C5:3 B4 | G#4:4 r:2 |"
              "F4:2 A4:2 D5:2 | C5:3 B4 A4:2 | Bb4:2 D5:2 F4:2 | E4:4 r:2")
    running = ("A4 C5 E5 D5 C5 A4 | B4 E5 G5 E5 B4 G4 | A4 C5 F5 E5 D5 C5 | B4:3 A4 G#4:2 |"
               "A4 D5 F5 E5 D5 A4 | C5 E5 A5 E5 C5 A4 | D5 F5 Bb5 F5 D5 Bb4 | B4:2 G#4:2 E4:2")
    daylight = ("C5:4 A4:2 | B4:2 D5:2 G5:2 | E5:4 B4:2 | C5:2 E5:2 A5:2 |"
                "F5:3 E5 D5:2 | D5:3 C5 B4:2 | C5:2 E5:2 G5:2 | G#5:2 E5:2 B4:2")
    descant = "A5:6 | G5:4 E5:2 | F5:6 | E5:6 | D5:4 F5:2 | E5:6 | F5:4 D5:2 | B4:6"
    score = Score(eighth=0.4, bar=6, hall=0.6)
    score.section(stairs)
    score.beat(bell, "X" + 47 * ".", -5, pitch="A3")
    score.ground(bass, "1---8-", -2)
    score.hold(strings, -10)
    score.figure(music_box, "..3.... 1...2", "E5", -12, 0.5)

    score.section(stairs)
    score.tune(reed, lament, -2, 0.1)
    score.ground(bass, "1---8-", -3)
    score.figure(harp, "..1-2-", "E3", -7, -0.4)

    score.section(stairs)
    score.tune(dulcimer, running, -2, 0.25)
    score.hold(strings, -9)
    score.ground(bass, "1-5-8-", -4)
    score.beat(drum, "X....x", -10)

    score.section("F | G | Em | Am | Dm | G | C | E")
    score.tune(flute, daylight, -3, 0.1)
    score.hold(strings, -10)
    score.figure(harp, "012321", "E3", -7, -0.4)
    score.ground(bass, "1-----", -3)

    score.section(stairs)
    score.tune(horn, lament, -2, 0.2)
    score.tune(strings, descant, -8, -0.3)
    score.figure(harp, "021324", "E3", -8, -0.4)
    score.ground(bass, "1--18-", -3)
    score.beat(drum, "X..xx.", -9)
    score.beat(ratchet, "..X.x.", -26, 0.5)

    score.section(stairs)
    score.tune(music_box, lament, -3, 0.2, octave=1)
    score.ground(strings, "1-----", -7)
    score.figure(harp, "0-2---", "E3", -8, -0.4)
    return score


def gearworks() -> Score:
    """G Dorian, 12/8 at 100. A work song for hammers, with a view of the furnaces in the middle."""
    shift = "Gm | C | Gm | F | Eb | Bb | Cm D | Gm"
    song = ("D4:2 G4 Bb4:2 A4 G4:3 D4:3 | E4:2 G4 C5:2 Bb4 G4:6 | D4:2 G4 Bb4:2 C5 D5:3 Bb4:3 |"
            "C5:2 Bb4 A4:2 F4 A4:6 | G4:2 Bb4 Eb5:3 D5:2 C5 Bb4:3 | F4:2 Bb4 D5:3 C5:2 Bb4 F4:3 |"
            "G4:2 C5 Eb5:3 D5:2 A4 F#4:3 | G4:9 r:3")
    reply = ("r:6 G5 A5 Bb5 D6:3 | r:6 E5 G5 C6 G5:3 | r:6 Bb5 A5 G5 D5:3 | r:6 F5 A5 C6 A5:3 |"
             "Bb5:6 G5:6 | F5:6 D5:6 | Eb5:3 G5:3 F#5:3 A5:3 | G5:3 D5 Bb4 D5 G5:6")
    furnace = ("G5:6 Bb5:3 G5:3 | A5:6 F5:6 | F5:6 A5:3 F5:3 | G5:6 D5:6 |"
               "Eb5:3 G5:3 C6:3 Bb5:3 | Ab5:6 Eb5:3 C5:3 | D5:3 G5:3 A5:6 | F#5:9 r:3")
    score = Score(eighth=0.2, bar=12, hall=0.3)

    def machinery(level: float) -> None:
        score.ground(bass, "1-1 8-. 1-1 5-.", level - 4)
        score.beat(drum, "X.. ... x.. ..x", level - 8)
        score.beat(anvil, "... X.. ... X.x", level - 19, 0.4, "G5")
        score.beat(ratchet, "X.x", level - 28, -0.5, "D6")

    score.section("Gm | Gm | Eb | D")
    machinery(0)
    score.figure(dulcimer, "0.2 1.2", "G3", -8, -0.3)

    score.section(shift)
    machinery(-1)
    score.tune(reed, song, -2, 0.1)
    score.figure(dulcimer, "0.2 1.2", "D3", -11, -0.3)

    score.section(shift)
    machinery(0)
    score.tune(horn, song, -2, -0.15)
    score.tune(music_box, reply, -7, 0.4)
    score.hold(strings, -12)

    score.section("Eb | F | Dm | Gm | Cm | Ab | Dsus | D")
    score.tune(strings, furnace, -3, 0.1)
    score.tune(horn, furnace, -8, -0.2, octave=-1)
    score.figure(harp, "012 321", "G3", -9, -0.4)
    score.ground(bass, "1-- --- 5-- 8--", -3)
    score.beat(drum, "X.. ... ... x..", -10)

    score.section("Gm | Gm/F | Eb | Bb/D | Cm | Eb | Dsus | D")
    score.figure(dulcimer, "0.1.2.3.", "G3", -6, -0.6)
    score.figure(music_box, ".3.2.", "G4", -10, 0.6)
    score.ground(strings, "1-----------", -7)
    score.beat(anvil, "X.. x.. x.. x..", -20, 0, "D5")

    score.section(shift)
    machinery(1)
    score.tune(horn, song, -2, -0.15)
    score.tune(flute, song, -9, 0.3, octave=1)
    score.figure(dulcimer, "012 312", "D3", -11, -0.4)
    score.hold(strings, -12)
    score.beat(snare, "... X.. ... X..", -20, 0.1)
    return score


def orrery() -> Score:
    """E minor, 5/4 at 100. Figures of 3, 4 and 7 notes go round one another, as planets do."""
    night = "Em | Cmaj7 | D | Bm | Cmaj7 | Am | Bsus | B"
    song = ("B4:3 E5:3 G5:2 F#5:2 | E5:6 B4:4 | A4:3 D5:3 F#5:2 E5:2 | D5:6 B4:4 |"
            "G5:3 B5:3 A5:2 G5:2 | E5:3 A5:3 G5:2 E5:2 | F#5:6 E5:4 | D#5:6 r:4")
    shadow = "G4:6 B4:4 | G4:6 E4:4 | F#4:6 A4:4 | F#4:10 | E4:6 B4:4 | C5:10 | B4:10 | F#4:10"
    far = ("D5:6 G5:4 | G5:6 Bb5:4 | B5:6 D5:4 | F5:6 D5:4 |"
           "F#5:3 A5:3 D6:4 | C6:3 A5:3 F5:4 | E5:6 C5:4 | B4:6 r:4")
    score = Score(eighth=0.3, bar=10, hall=0.7)
    score.section("Em | Cmaj7 | Am | Bsus")
    score.figure(music_box, "0243142", "B4", -8, 0.45)
    score.figure(harp, "0-2-1-", "E3", -6, -0.45)
    score.ground(strings, "1---------", -8)

    score.section(night)
    score.tune(flute, song, -2)
    score.figure(harp, "0243142", "E3", -8, -0.45)
    score.ground(bass, "1-----5---", -4)

    score.section("G | Eb | G | Bb | D | F | Am | B")
    score.tune(horn, far, -2, -0.1, octave=-1)
    score.figure(music_box, "0132", "B4", -11, 0.45)
    score.hold(strings, -10)
    score.ground(strings, "1---------", -8)
    score.beat(drum, "X.....x...", -12)

    score.section(night)
    score.tune(strings, song, -2, -0.1)
    score.tune(reed, shadow, -9, 0.3)
    score.figure(music_box, "3.2.4.1", "B4", -12, 0.5)
    score.figure(harp, "012342", "E3", -11, -0.45, step=0.5)
    score.ground(bass, "1-----8-5-", -3)
    score.beat(drum, "X.....x.x.", -10)

    score.section("Am | Em/G | F | Cmaj7 | Am | Cmaj7 | Bsus | B")
    score.beat(bell, "X" + 39 * ".", -8, pitch="A3")
    score.tune(music_box, "E5:3 A5:3 C6:2 B5:2 | G5:10 | C5:3 F5:3 A5:2 G5:2 | E5:10 |"
               "A4:3 C5:3 E5:4 | G5:6 E5:4 | E5:10 | D#5:10", -2, 0.2)
    score.figure(harp, "0-2-1-", "E3", -8, -0.45)
    score.hold(strings, -11)
    score.beat(ratchet, "X.x.x.x.x.", -27, 0.5)
    return score


def boss() -> Score:
    """D Phrygian, 4/4 at 150, so that each sixteenth is a tick."""
    threat = "Dm | Eb | Dm | C | Bb | Gm | Eb | A"
    call = ("A3 D4:2 F4 E4:2 A4:2 | Bb4:3 G4:3 Eb4:2 | D4:3 F4 A4:2 D5:2 | C5:3 G4:3 E4:2 |"
            "F4:3 Bb4 D5:2 F5:2 | G5:3 D5:3 Bb4:2 | Eb5:2 D5 Bb4 G4:2 Bb4:2 | A4:4 C#5:2 E5:2")
    score = Score(eighth=0.2, bar=8, hall=0.28)

    def drive(level: float) -> None:
        score.ground(bass, "1-1181-1 1-118-5-", level - 3, step=0.5)
        score.beat(drum, "X..x x.x.", level - 5)
        score.beat(snare, "..X...X. ..X...Xx", level - 14, 0.1)
        score.beat(ratchet, "Xxxx", level - 28, -0.5, "D6", step=0.5)

    score.section("Dm | Dm | Eb | Dm | Dm | Dm | Eb | A")
    drive(-1)
    score.beat(bell, "X" + 31 * ".", -2, pitch="D4")
    score.figure(horn, "0-.0-.1. 0-......", "D3", -6, 0.2)

    score.section(threat)
    drive(0)
    score.tune(horn, call, -1, 0.1)
    score.figure(dulcimer, "0212", "D3", -10, -0.4, step=0.5)

    score.section(threat)
    drive(0)
    score.tune(horn, call, -1, 0.1)
    score.tune(strings, call, -7, -0.3, octave=1)
    score.hold(strings, -9)
    score.beat(anvil, "X..X..x.", -19, 0.5, "D5")

    for chords, tune in ((QUESTION_CHORDS, QUESTION), (ANSWER_CHORDS, ANSWER)):
        score.section(chords)
        score.tune(horn, tune, -2, 0.1, octave=-1)
        score.tune(strings, tune, -4, -0.2)
        score.figure(dulcimer, "01234321", "F3", -10, -0.4, step=0.5)
        score.ground(bass, "1-1 1-1 8-", -3)
        score.beat(drum, "X..x..x.", -5)
        score.beat(snare, "....X...", -14, 0.1)
    score.tune(reed, COUNTER, -8, 0.4)

    score.section("Gm | Gm | Dm | Dm | Eb | Eb | Asus | A")
    score.tune(music_box, "D5:2 G5:2 Bb5:3 A5 | G5:8 | A4:2 D5:2 F5:3 E5 | D5:8 |"
               "Bb4:2 Eb5:2 G5:3 F5 | Eb5:8 | D5:4 E5:4 | C#5:8", -2, 0.2)
    score.hold(strings, -8)
    score.ground(bass, "1.1.1.1.", -5)
    score.beat(ratchet, "Xxxx", -26, -0.5, "D6", step=0.5)

    score.section("Dm | Eb | F | Gm | Ab | Bb | Asus | A")
    drive(0)
    score.tune(horn, "D4:3 F4:3 A4:2 | Eb4:3 G4:3 Bb4:2 | F4:3 A4:3 C5:2 | G4:3 Bb4:3 D5:2 |"
               "Ab4:3 C5:3 Eb5:2 | Bb4:3 D5:3 F5:2 | E5:8 | E5:2 C#5:2 A4:2 E4:2", -1, 0.1)
    score.hold(strings, -8)

    score.section(threat)
    drive(1)
    score.tune(horn, call, -1, 0.1)
    score.tune(flute, call, -8, -0.3, octave=1)
    score.figure(dulcimer, "0212", "D3", -10, -0.4, step=0.5)
    score.hold(strings, -9)
    return score


def ending() -> Score:
    """D major, 4/4 at 75. The clock strikes twelve, and the title's theme comes home."""
    score = Score(eighth=0.4, bar=8, hall=0.5)
    score.section("D | G/D | D")
    score.beat(bright_bell, "X.", -6, pitch="D4")
    score.hold(strings, -9)
    score.ground(strings, "1-------", -9)

    score.section("D | G | F#m | A | Em | D | Em A | A")
    score.tune(horn, in_major(QUESTION), -1, 0.1, octave=-1)
    score.figure(harp, "0123 4321", "A3", -8, -0.35)
    score.ground(bass, "1---5---", -4)

    score.section("Bm | A7 | F#m | Bm | G | Em | Asus | A")
    score.tune(flute, in_major(BRIDGE), -2, 0.15)
    score.hold(strings, -9)
    score.figure(harp, "0243 1324", "F#3", -9, -0.35)
    score.ground(bass, "1---5-8-", -4)

    score.section("D | G | F#m | A | Em | D | G A | D")
    score.tune(strings, in_major(ANSWER), -2, -0.15)
    score.tune(music_box, in_major(ANSWER), -7, 0.3, octave=1)
    score.tune(horn, in_major(COUNTER), -6, 0.3, octave=-1)
    score.figure(harp, "01234321", "F#3", -10, -0.35, step=0.5)
    score.ground(bass, "1--15-8-", -4)
    score.beat(drum, "X...x.x.", -9)

    score.section("G | Gm | Asus")
    score.tune(music_box, "D5:2 G5:2 B5:3 A5 | G5:8 | A5:8", -3, 0.15)
    score.hold(strings, -10)
    score.ground(strings, "1-------", -10)
    return score


PIECES: list[Callable[[], Score]] = [title, undercroft, gearworks, orrery, boss, ending]
