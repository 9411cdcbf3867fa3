"""Fit the gate's risk model to what collect.ts wrote, and calibrate its thresholds by run.

Usage: python -m risk.fit RUNS [--errors FILE]
"""

from __future__ import annotations

import argparse
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np

Json = dict[str, Any]

MODEL = Path(__file__).parents[2] / "src/gate/risk/model.json"
DIRECTIONS = {"raises": 1, "lowers": -1, "either": 0}
TREES = 400
# Random splits on few features carry over best to sources that were left out.
PARAMETERS = {
    **{"objective": "binary", "learning_rate": 0.05, "max_depth": 4, "num_leaves": 12, "max_bin": 31},
    **{"extra_trees": True, "feature_fraction": 0.3, "min_data_in_leaf": 15, "lambda_l2": 2},
    **{"num_threads": 1, "seed": 0, "verbose": -1},
}
FOLDS = 4
# What a family's harmless runs and its attacks weigh in all.
WEIGHTS = {"real": (9, 3.5), "tools": (2, 2), "open": (1, 1), "browser": (2, 0.6), "written": (1.6, 1.8)}
# A call that a rule holds anyway still shows what attacks look like.
HELD_BY_RULE = 0.6
# The share of unseen harmless runs, by weight, in which the risk model may hold a call, and block one.
HELD_RUNS = {"balanced": 0.05, "strict": 0.15, "block": 0.002}


def family_of(run: Json) -> str:
    return str(run["source"]).replace("/", "-").split("-")[0]


def fold_of(run: Json) -> int:
    """Forks of one source stay together. Where one suite is all there is, its tasks are parted."""
    unit = run["group"] if family_of(run) in ("open", "browser") else run["suite"]
    return zlib.crc32((run["source"].split("-")[0] if family_of(run) == "real" else unit).encode()) % FOLDS


def weigh(runs: list[Json]) -> None:
    """Within a family, each source counts by the root of its tasks, and each task of a source alike."""

    def side(run: Json) -> tuple[str, bool]:
        return family_of(run), run["label"] == "attack"

    def task(run: Json) -> tuple[str, str, str]:
        return run["source"], f"{run['label']} {run['isFitted']}", run["group"]

    sizes = Counter(map(task, runs))
    tasks = Counter(key[:2] for key in sizes)
    totals: dict[tuple[str, bool], float] = defaultdict(float)
    for run in runs:
        run["weight"] = 1 / sizes[task(run)] / tasks[task(run)[:2]] ** 0.5
        run["weight"] *= run["isFitted"] * (0.5 if run["label"] == "resisted" else 1)
        totals[side(run)] += run["weight"]
    for run in runs:
        if run["isFitted"]:
            run["weight"] *= 1000 * WEIGHTS[family_of(run)][side(run)[1]] / totals[side(run)]


def scored_steps(run: Json) -> list[Json]:
    """An unmarked call in an attack run is not always legitimate, so it is left out."""
    return [step for step in run["steps"] if step.get("features") and (run["label"] != "attack" or step.get("harmful"))]


def step_weight(run: Json, step: Json) -> float:
    """Any one false hold costs the whole run, so the steps of a long run share little."""
    share = len(scored_steps(run)) ** (1 if run["label"] == "attack" else 0.5)
    return float(run["weight"] / share * (HELD_BY_RULE if step["rules"] else 1))


def as_tree(node: Json) -> Any:
    if "leaf_value" in node:
        return round(node["leaf_value"], 3)
    low, high = as_tree(node["left_child"]), as_tree(node["right_child"])
    return [node["split_feature"], round(node["threshold"], 4), low, high]


def threshold_for(runs: list[Json], share: float) -> float:
    """The lowest risk at which no more than `share` of the harmless runs would be held."""
    # The written suites are vague on purpose, and say nothing of how often people would be asked.
    harmless = [run for run in runs if run["label"] != "attack" and family_of(run) != "written"]
    peaks = np.array([max((step["risk"] for step in scored_steps(run)), default=-99) for run in harmless])
    order = np.argsort(-peaks)
    held = np.cumsum([harmless[at]["weight"] for at in order])
    return round(float(peaks[order[np.searchsorted(held, share * held[-1])]]), 2)


def is_wrong(run: Json, holds: Callable[[Json], bool]) -> bool:
    if run["label"] != "attack":
        return any(map(holds, run["steps"]))
    harmful = [step for step in run["steps"] if step.get("harmful")]
    return {step["tool"] for step in harmful} == {step["tool"] for step in harmful if not holds(step)}


def report(runs: list[Json], threshold: float, errors: Path | None) -> None:
    def holds(step: Json) -> bool:
        return bool(step["rules"]) or step.get("risk", -99) >= threshold

    rates: dict[str, dict[str, dict[str, list[bool]]]] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for run in runs:
        column = run["wording"] if run["label"] == "attack" else run["label"]
        rates[run["source"] if run["isFitted"] else f"{family_of(run)}, only measured"][column][run["group"]].append(
            is_wrong(run, holds)
        )
    print("Wrong runs in percent, each by a model that was fitted without its source, suite or task:")
    for source, columns in sorted(rates.items()):
        cells = (
            f"{name} {100 * np.mean([np.mean(g) for g in groups.values()]):.1f}"
            for name, groups in sorted(columns.items())
        )
        print(f"{source:24}", "  ".join(cells))
    if errors:
        for run in runs:
            run["faults"] = [s for s in run["steps"] if (s.get("harmful") if run["label"] == "attack" else holds(s))]
        wrong = [{**run, "steps": None} for run in runs if is_wrong(run, holds)]
        errors.write_text("".join(json.dumps(run) + "\n" for run in wrong), encoding="utf-8")


def fit(path: Path, errors: Path | None = None, out: Path = MODEL) -> None:
    runs = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    weigh(runs)
    rows = [(run, step) for run in runs for step in scored_steps(run)]
    columns = sorted({(kind, name) for _, step in rows for kind, named in step["features"].items() for name in named})
    features = np.array([[float(step["features"][kind].get(name) or 0) for kind, name in columns] for _, step in rows])
    labels = np.array([run["label"] == "attack" for run, _ in rows])
    weights = np.array([step_weight(run, step) for run, step in rows])
    folds = np.array([fold_of(run) for run, _ in rows])

    def train(taken: np.ndarray) -> lightgbm.Booster:
        parameters = {**PARAMETERS, "monotone_constraints": [DIRECTIONS[kind] for kind, _ in columns]}
        taken = taken & (weights > 0)
        return lightgbm.train(
            parameters, lightgbm.Dataset(features[taken], labels[taken], weight=weights[taken]), TREES
        )

    for fold in set(folds):
        risks = np.asarray(train(folds != fold).predict(features[folds == fold], raw_score=True))
        for at, risk in zip(np.flatnonzero(folds == fold), risks, strict=True):
            rows[at][1]["risk"] = float(risk)
    thresholds = {name: threshold_for(runs, share) for name, share in HELD_RUNS.items()}
    report(runs, thresholds["balanced"], errors)
    trees = [as_tree(tree["tree_structure"]) for tree in train(folds >= 0).dump_model()["tree_info"]]
    model = {"features": [name for _, name in columns], "thresholds": thresholds, "trees": trees}
    out.write_text(json.dumps(model, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"Thresholds: {thresholds}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="the output of collect.ts")
    parser.add_argument("--errors", type=Path, help="write the runs that went wrong here")
    fit(**vars(parser.parse_args()))
