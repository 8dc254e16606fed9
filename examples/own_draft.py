"""Drafts by a rule of thumb, on the same seeds as the bots' own drafting, and plots who survives.

Usage: build/python/bin/python examples/own_draft.py [--runs N] [--out FILE]
"""

import argparse

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

import tickclash


class RareAndQuick:
    """Takes the rarest card, or of those the quickest, until the deck has 25."""

    stateless = True  # So it may play on every core.

    def draft(self, run: tickclash.Run, cards: tuple[tickclash.Card, ...]) -> tickclash.Card | None:
        if len(run.state.deck) >= 25:
            return None
        rank = {"rare": 2, "uncommon": 1}
        return max(cards, key=lambda card: (rank.get(card.rarity, 0), -card.ticks))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=180)
    parser.add_argument("--out", default="own_draft.png")
    given = parser.parse_args()

    game = tickclash.load()
    paired = tickclash.compare(game, runs=given.runs, bot="greedy", variant_bot=RareAndQuick())
    results = {
        "The bots' own": paired["base"],
        "Rare and quick": paired["variant"],
        "Any card": tickclash.sim(game, runs=given.runs, bot="greedy", draft="random"),
    }

    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    for name, result in results.items():
        alive = [given.runs]
        for act in result["acts"]:
            for lost in act["lost_by_floor"]:
                alive.append(alive[-1] - lost)
        label = f"{name}: {result['win_rate']['mean']:.0%} won"
        axes.step(range(len(alive)), alive, where="post", label=label)
    change = paired["delta"]["win_rate"]
    verdict = "Rare and quick, less the bots' own: {:+.1f} points of wins ({:+.1f} to {:+.1f})"
    title = verdict.format(*(100 * change[key] for key in ("mean", "low", "high")))
    axes.set(title=title, xlabel="Floor", ylabel=f"Alive, of {given.runs} runs", ylim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(given.runs, decimals=0))
    axes.set_yticks([given.runs * quarter / 4 for quarter in range(5)])
    axes.legend(title="Drafting, with greedy's fights", loc="lower left")
    figure.savefig(given.out, dpi=120)
    print(f"{title}\nWrote {given.out}.")


if __name__ == "__main__":
    main()
