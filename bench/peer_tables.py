"""The comparison with other engines as Markdown, and its targets."""

from runs import Peers, Spread, Target
from tables import bullets, machine, number, ranged, speed_up, table, verdict

TITLES = {"love": "LÖVE", "godot": "Godot", "points": "points", "godot+bloom": "Godot with glow"}
HEADLINE_COUNTS = [1000, 10_000, 50_000, 200_000, 1000_000]
# The kind, the peer, and its least time over ours from each count up to the next.
TARGETS: list[tuple[str, str, dict[int, float]]] = [
    ("bullets", "godot+bloom", {1000: 2, 50_000: 1.7, 200_000: 4, 1000_000: 12}),
    ("particles", "godot+bloom", {10_000: 3, 1000_000: 10}),
    ("bullets", "love", {1000: 0.8, 10_000: 1, 100_000: 2}),
]


def title(peers: Peers, name: str) -> str:
    return TITLES.get(name) or (peers.before if name.startswith("before") else "ours")


def ratio(times: dict[str, Spread], peer: str, engine: str = "ours") -> Spread:
    """The peer's time over the engine's, in each run, with bloom if the peer has it."""
    ours = times.get(engine + "".join(peer.partition("+")[1:]), Spread())
    return Spread(theirs / own for theirs, own in zip(times.get(peer, []), ours))


def comparison(peers: Peers, head: str, names: list[str]) -> list[str]:
    names = [name for name in names if any(name in times for times in peers.scenes.values())]
    rows = []
    for (kind, count), times in peers.scenes.items():
        rows.append([f"{count:,} {kind}"])
        for name in names:
            cell = number(times[name].median) if name in times else ""
            over = Spread() if name.startswith("ours") else ratio(times, name)
            rows[-1].append(f"{cell}; {speed_up(over)}" if over else cell)
    return table([head, *(title(peers, name) for name in names)], rows if names else [])


def targets(peers: Peers) -> list[str]:
    rows = []
    for kind, peer, bounds in TARGETS:
        for (scene_kind, count), times in peers.scenes.items():
            bound = [least for start, least in bounds.items() if start <= count][-1:]
            if scene_kind != kind or not bound or not (figure := ratio(times, peer)):
                continue
            target = Target(f"{count:,} {kind}", TITLES[peer], "x", bound[0], True, figure)
            before = ratio(times, peer, "before")
            earlier = [ranged(before, "x") if before else ""] if peers.before else []
            met = "met" if target.met else "**missed**"
            rows.append([target.trial, target.what, *earlier, *verdict(target), met])
    earlier = [peers.before] if peers.before else []
    return table(["Scene", "Against", *earlier, "target", "measured", ""], rows)


def results(peers: Peers) -> str:
    runs = max((len(ms) for times in peers.scenes.values() for ms in times.values()), default=0)
    return "\n\n".join(
        [
            f"### Against other engines, on {peers.renderer or 'an unknown renderer'}",
            f"{machine(peers.conditions, runs)} A cell has the ms of a frame, then that over ours.",
            *comparison(peers, "No bloom", ["ours", "love", "godot", "points", "before"]),
            *comparison(peers, "With bloom", ["ours+bloom", "godot+bloom", "before+bloom"]),
            *targets(peers),
            *bullets([f"Skipped {line}" for line in peers.skipped]),
        ]
    )


def headlines(peers: Peers) -> str:
    rows = []
    for kind in ("bullets", "particles"):
        scenes = [peers.scenes.get((kind, count), {}) for count in HEADLINE_COUNTS]
        for peer in ("love", "godot", "godot+bloom"):
            ratios = [ratio(times, peer) for times in scenes]
            if any(ratios):
                cells = [speed_up(Spread([over.median])) if over else "" for over in ratios]
                rows.append([f"{kind.capitalize()}, against {TITLES[peer]}", *cells])
    words = (
        f"How many times as fast as each engine ours draws the same 1080p scene, on"
        f" {peers.renderer}. It has bloom only against glow. In bold, it is the slower."
    )
    return "\n\n".join([words, *table(["", *(f"{count:,}" for count in HEADLINE_COUNTS)], rows)])
