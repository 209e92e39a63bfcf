"""How figures are printed."""


def ratio(what: str, ours: float, baseline: float, unit: str, target: str) -> None:
    print(f"{what}: {ours:.1f} against {baseline:.1f} {unit}, {ours / baseline:.2f}x (target: {target})", flush=True)
