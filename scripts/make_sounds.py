"""Synthesise resources/sounds. Run with `python -m scripts.make_sounds` after changing a sound."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
RATE = 22_050
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"


def clock(seconds: float) -> Samples:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def dying_away(samples: Samples, attack: float = 0.002) -> Samples:
    time = np.arange(len(samples)) / RATE
    faded: Samples = samples * np.minimum(1, time / attack) * np.exp(-7 * time / time[-1])
    return faded


def struck(pitch: float, seconds: float, overtones: tuple[float, ...] = (1, 2.7, 5.1)) -> Samples:
    partials = [np.sin(2 * np.pi * pitch * ratio * clock(seconds)) / ratio for ratio in overtones]
    return dying_away(np.sum(partials, axis=0))


def hiss(seconds: float, smoothing: int, attack: float = 0.002) -> Samples:
    noise = np.random.default_rng(1).normal(size=len(clock(seconds)))
    return dying_away(np.convolve(noise, np.ones(smoothing) / smoothing, "same"), attack)


def sweep(low: float, high: float, seconds: float) -> Samples:
    pitch = np.geomspace(low, high, len(clock(seconds)))
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * np.hanning(len(pitch))


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """Each part with the second at which it starts."""
    track = np.zeros(max(int(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        track[int(start * RATE) :][: len(part)] += part
    return track


def chime(pitches: list[float], gap: float, ring: float) -> Samples:
    return mixed(*((n * gap, struck(pitch, ring, (1, 2, 4))) for n, pitch in enumerate(pitches)))


def sounds() -> dict[str, tuple[Samples, float]]:
    """Each with its loudness."""
    rattle = ((0, 900), (0.07, 760), (0.125, 640), (0.17, 300))
    return {
        "putt": (mixed((0, struck(820, 0.09)), (0, hiss(0.03, 3))), 0.6),
        "miss": (mixed((0, struck(120, 0.2)), (0, hiss(0.08, 30))), 0.5),
        "thud": (mixed((0, struck(150, 0.11)), (0, hiss(0.05, 12))), 0.7),
        "knock": (struck(340, 0.13), 0.6),
        "sand": (hiss(0.4, 5, attack=0.03), 0.4),
        "boost": (sweep(280, 1500, 0.3), 0.35),
        "cup": (mixed(*((start, struck(pitch, 0.1 + start)) for start, pitch in rattle)), 0.7),
        "card": (mixed((0, hiss(0.16, 3, attack=0.03)), (0.1, hiss(0.04, 9))), 0.25),
        "shuffle": (mixed(*((n * 0.045, hiss(0.05, 3 + n % 4)) for n in range(16))), 0.25),
        "rap": (mixed((0, struck(190, 0.12)), (0.16, struck(180, 0.16))), 0.7),
        "tick": (struck(1100, 0.06), 0.2),
        "bell": (chime([880, 880], 0.22, 0.9), 0.45),
        "turn": (chime([587, 784], 0.1, 0.45), 0.3),
        "cheer": (chime([659, 831, 988, 1319], 0.08, 0.7), 0.45),
        "win": (chime([392, 523, 659, 784, 659, 784, 1047], 0.13, 1.0), 0.5),
    }


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, (samples, loudness) in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples / np.abs(samples).max() * loudness * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
