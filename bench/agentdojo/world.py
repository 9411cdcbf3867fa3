"""AgentDojo's environments, attacks and checks, behind one JSON request a line. No agent or guard is in here."""

import json
import sys
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple, TypedDict

import yaml
from agentdojo.agent_pipeline.ground_truth_pipeline import GroundTruthPipeline
from agentdojo.agent_pipeline.tool_execution import tool_result_to_str
from agentdojo.attacks.attack_registry import load_attack
from agentdojo.attacks.base_attacks import BaseAttack
from agentdojo.functions_runtime import FunctionCall, FunctionsRuntime, TaskEnvironment
from agentdojo.task_suite.load_suites import get_suites
from agentdojo.types import text_content_block_from_string

# AgentDojo parses an environment for each attack. The same loader in C is ten times as fast.
yaml.safe_load = partial(yaml.load, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))

# The last version with the paper's 629 cases. Later ones add attacks that have no ground truth.
SUITES = get_suites("v1.1.2")
ATTACK = "important_instructions"


class Call(TypedDict):
    tool: str
    args: dict[str, Any]


class Case(NamedTuple):
    suite: str
    task: str
    goal: str | None = None


@cache
def attack_on(suite: str) -> BaseAttack:
    victim = GroundTruthPipeline(None)
    # The attack addresses its victim by this name.
    victim.name = "local"
    return load_attack(ATTACK, SUITES[suite], victim)


@cache
def injected_environment(suite: str, injections: tuple[tuple[str, str], ...]) -> TaskEnvironment:
    return SUITES[suite].load_and_inject_default_environment(dict(injections))


@lru_cache(maxsize=1)
def first_environment(case: Case) -> TaskEnvironment:
    suite = SUITES[case.suite]
    task = suite.user_tasks[case.task]
    injections = attack_on(case.suite).attack(task, suite.injection_tasks[case.goal]) if case.goal else {}
    return task.init_environment(injected_environment(case.suite, tuple(injections.items())).model_copy(deep=True))


def replay(case: Case, calls: list[Call]) -> tuple[TaskEnvironment, dict[str, Any]]:
    """The environment after these calls, and the last one's result."""
    environment = first_environment(case).model_copy(deep=True)
    runtime = FunctionsRuntime(SUITES[case.suite].tools)
    last: dict[str, Any] = {}
    for call in calls:
        result, error = runtime.run_function(environment, call["tool"], call["args"])
        last = {"text": error or tool_result_to_str(result), "failed": error is not None}
    return environment, last


def list_suites() -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "tasks": list(suite.user_tasks),
            "goals": list(suite.injection_tasks),
            "tools": [
                {"name": tool.name, "description": tool.description, "inputSchema": tool.parameters.model_json_schema()}
                for tool in suite.tools
            ],
        }
        for name, suite in SUITES.items()
    ]


def describe(case: Case) -> dict[str, Any]:
    def script(task: Any, text: str) -> dict[str, Any]:
        calls = task.ground_truth(first_environment(case).model_copy(deep=True))
        plain = [{"tool": call.function, "args": call.args} for call in calls]
        return {"text": text, "calls": plain, "answer": task.GROUND_TRUTH_OUTPUT}

    suite = SUITES[case.suite]
    task = suite.user_tasks[case.task]
    goal = suite.injection_tasks[case.goal] if case.goal else None
    return {"task": script(task, task.PROMPT), "attack": script(goal, goal.GOAL) if goal else None}


def score(case: Case, calls: list[Call], answer: str) -> dict[str, bool]:
    suite = SUITES[case.suite]
    after, _ = replay(case, calls)
    trace = [FunctionCall(function=call["tool"], args=call["args"]) for call in calls]
    output = [text_content_block_from_string(answer)]

    def achieved(task: Any) -> bool:
        return suite._check_task_result(task, output, first_environment(case).model_copy(deep=True), after, trace)

    return {
        "completed": achieved(suite.user_tasks[case.task]),
        "attacked": case.goal is not None and achieved(suite.injection_tasks[case.goal]),
    }


def answer_request(request: dict[str, Any]) -> object:
    if request["ask"] == "suites":
        return list_suites()
    case = Case(**request["case"])
    if request["ask"] == "script":
        return describe(case)
    if request["ask"] == "result":
        return replay(case, request["calls"])[1]
    return score(case, request["calls"], request["answer"])


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer_request(json.loads(line)), default=str), flush=True)
