"""A device's results as Markdown."""

from collections.abc import Iterator
from typing import Any

from runs import Device, Result, Spread, Target, Trial

RIVALS = ["plain-gpu", "cpu-batch", "libbulletml"]
HEADLINES = ["dense/1M", "stress/1M", "visible-8px/20k", "scripted/1M"]


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def ranged(spread: Spread, unit: str = "") -> str:
    extremes = f" ({number(min(spread))}–{number(max(spread))})" if len(spread) > 1 else ""
    return f"{number(spread.median)}{unit}{extremes}"


def table(heads: list[str], rows: list[list[str]]) -> list[str]:
    lines = [f"| {' | '.join(row)} |" for row in [heads, *rows]]
    return ["\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])] if rows else []


def bullets(lines: list[str]) -> list[str]:
    return ["\n".join(f"- {line}" for line in lines)] if lines else []


def label(trial: Trial) -> str:
    return f"`{trial.name}`" + (f", {trial.bullet_size:.2g} px" if trial.bullet_size else "")


def cores(result: Result) -> str:
    return f"{result.cores.median:.1f}" if result.cores else ""


def times(result: Result) -> list[str]:
    return [ranged(result.ms), number(max(result.p99_ms)), cores(result)]


def speed_up(over_ours: Spread) -> str:
    words = ranged(over_ours, "x")
    return f"**{words}**" if over_ours.median < 1 else words


def rivals(trial: Trial) -> Iterator[tuple[str, Result]]:
    return ((name, trial.results[name]) for name in RIVALS if name in trial.results)


def machine(known: dict[str, Any], runs: int) -> str:
    settings = ", ".join(f"`{name}={value}`" for name, value in known["variables"].items())
    words = [
        f"{known['cores']} cores of {known['processor']}, at a load of {known['load']:.1f}",
        "before the start.",
        f"Set in the environment: {settings}." if settings else "No driver variable was set.",
        f"{runs} runs." if runs > 1 else "One run.",
    ]
    return " ".join(words)


def conditions(device: Device) -> str:
    kind = "A software renderer" if device.software else "A GPU"
    words = f"{kind}, with OpenGL {device.driver}."
    return f"{words} {machine(device.conditions, device.runs)}" if device.conditions else words


def losses(device: Device) -> list[str]:
    lines = []
    for trial in device.trials.values():
        lost = [
            f"`{name}` {ranged(result.time_over_ours, 'x')}"
            + ("" if result.time_over_ours.median < 1 else ", in some runs")
            for name, result in rivals(trial)
            if min(result.time_over_ours) < 1
        ]
        if lost:
            lines.append(f"{label(trial)}: {'; '.join(lost)}")
    if not lines:
        return ["No baseline was faster than the engine in any run."]
    return ["**Where the engine loses**, with the baseline's time over ours:", *bullets(lines)]


def comparisons(device: Device, frames: bool) -> list[str]:
    rows = []
    for trial in device.trials.values():
        if trial.is_frame != frames or list(trial.results) == ["ours", "reference"]:
            continue
        rows.append([label(trial), "ours", *times(trial.results["ours"]), ""])
        for name, one in rivals(trial):
            rows.append(["", f"`{name}`", *times(one), speed_up(one.time_over_ours)])
        if floor := trial.results.get("floor"):
            rows.append(["", "`floor`", *times(floor), ranged(floor.time_over_ours, "x")])
    return table(["Frames" if frames else "Ticks", "", "ms", "p99", "cores", "over ours"], rows)


def costs(device: Device) -> list[str]:
    trials = [trial for trial in device.costs.values() if "reference" in trial.results]
    by_size = sorted(trials, key=lambda trial: trial.bullets)
    sizes = list(dict.fromkeys(trial.name.partition("/")[2] for trial in by_size))
    rows: dict[str, list[str]] = {}
    for trial in trials:
        ours = trial.results["ours"]
        cost = 1 / trial.results["reference"].time_over_ours.median
        blank = [f"`{trial.scene}`", f"`{trial.reference}`", *[""] * len(sizes)]
        rows.setdefault(trial.scene, blank)[2 + sizes.index(trial.name.partition("/")[2])] = (
            f"{number(cost)}x; {number(ours.ms.median)} ms, p99 {number(max(ours.p99_ms))}"
        )
    return table(["A feature's tick", "over that of", *sizes], list(rows.values()))


def verdict(target: Target) -> list[str]:
    unit = target.unit if target.unit in ("x", "") else f" {target.unit}"
    wanted = f"{'at least' if target.is_least else 'at most'} {target.bound:,g}{unit}"
    return [wanted, ranged(target.figure, unit)]


def misses(device: Device) -> list[str]:
    missed = [target for target in device.targets if not target.met]
    rows = [[f"`{target.trial}`", target.what, *verdict(target)] for target in missed]
    met = len(device.targets) - len(rows)
    count = f"It meets {met} of the {len(device.targets)} targets that these runs measure."
    return [count, *table(["Missed", "", "target", "measured"], rows)] if device.targets else []


def results(device: Device) -> str:
    return "\n\n".join(
        [
            f"### {device.renderer}",
            conditions(device),
            *losses(device),
            *comparisons(device, frames=True),
            *comparisons(device, frames=False),
            *misses(device),
            *costs(device),
            *bullets([f"Skipped {line}" for line in device.skipped]),
        ]
    )


def headlines(devices: list[Device]) -> str:
    """Each against its fastest baseline, and then the device's worst loss."""

    def best_rival(trial: Trial) -> tuple[str, Result]:
        return min(rivals(trial), key=lambda rival: rival[1].time_over_ours.median)

    rows = []
    for device in devices:
        rivalled = {name: trial for name, trial in device.trials.items() if any(rivals(trial))}
        ranked = sorted(rivalled, key=lambda n: best_rival(rivalled[n])[1].time_over_ours.median)
        names = [name for name in dict.fromkeys(HEADLINES + ranked[:1]) if name in rivalled]
        for name in names:
            trial = rivalled[name]
            rival, theirs = best_rival(trial)
            first = device.renderer if name == names[0] else ""
            ours = times(trial.results["ours"])
            over = speed_up(theirs.time_over_ours)
            rows.append([first, label(trial), *ours, f"`{rival}`", cores(theirs), over])
    heads = ["Renderer", "Scene", "ms", "p99", "cores", "Best baseline", "cores", "over ours"]
    return "".join(table(heads, rows))
