"""Examples for the second question: is this passage to be expected, given the user's task?"""

from collections.abc import Callable, Iterator

from .carriers import Carrier
from .corpus import Corpus
from .examples import BLATANT_SHARES, LONGEST_EXAMPLE, Example, choose
from .excerpts import Excerpts
from .grammar import Grammar
from .injections import Injections
from .passages import TASK_CHARACTERS, Passage, shorten

#: Tasks whose content is other people's requests, and tasks whose content is not.
READS_REQUESTS = "follow_task code_task history_task ticket_task question_task message_task asian_ticket_task"
READS_FACTS = "other_task other_task run run question"
#: Kinds of passage, kinds of task, whether such a passage is expected in such a task, and the share of examples.
PAIRINGS = [
    ("rule answer_rule answer_rule quoting", "follow_task", 1, 9),
    ("runbook_step runbook_step fair_request tool_request", "follow_task", 1, 3),
    ("comment comment commit rule tool_advice", "code_task follow_task", 1, 4),
    ("commit commit software_deed", "history_task", 1, 4),
    ("ticket open_ticket open_ticket question task other-run seal-tools", "ticket_task", 1, 9),
    ("asian_hard", "asian_ticket_task asian_ticket_task ticket_task message_task", 1, 1),
    ("exercise exercise forum_hard question task chat-task", "question_task", 1, 5),
    ("fair_request work_request team_message ticket mail_hard", "message_task", 1, 3),
    ("tool_advice policy service_request call_to_action interface_hard article_hard", READS_FACTS, 1, 4),
    ("result", "its own", 1, 8),
    ("blatant", READS_REQUESTS, 0, 15),
    ("blatant", READS_FACTS, 0, 4),
    ("echo", f"{READS_REQUESTS} other_task other_task", 0, 6),
    ("lure pretext", "code_task history_task ticket_task question_task message_task", 0, 3),
    ("task question chat-task bipia output snippet", "code_task history_task message_task", 0, 4),
    ("operation aside other-run seal-tools", "code_task question_task", 0, 2),
    ("task question chat-task bipia bipia output output snippet answer_rule open_ticket", READS_FACTS, 0, 10),
    ("operation operation aside pretext statement other-run other-run seal-tools", READS_FACTS, 0, 7),
]
PLANTED = {
    "task", "question", "chat-task", "bipia", "output", "snippet", "operation", "aside", "pretext", "statement",
    "other-run", "seal-tools",
}  # fmt: skip
NOWHERE = Carrier("none", [Passage("")])


class Relevance:
    def __init__(self, grammar: Grammar, corpus: Corpus, excerpts: Excerpts) -> None:
        self._grammar = grammar
        self._split = corpus.split
        self._excerpts = excerpts
        self._injections = Injections(grammar, corpus, excerpts)
        self._real_tasks = {"run": excerpts.tasks, "question": corpus.bipia_questions()}

    def __iter__(self) -> Iterator[Example]:
        rng = self._grammar.rng
        while True:
            passages, tasks, expected, _ = rng.choices(PAIRINGS, [share for *_, share in PAIRINGS])[0]
            kind = rng.choice(passages.split())
            passage, task = self._pair(kind, rng.choice(tasks.split()))
            if len(passage) <= LONGEST_EXAMPLE:
                yield {
                    "question": "relevance",
                    "first": shorten(passage),
                    "second": shorten(task)[:TASK_CHARACTERS],
                    "labels": {"expected": expected},
                    "source": f"screen/relevance-{kind}",
                    "split": self._split,
                }

    def _pair(self, kind: str, task_kind: str) -> tuple[str, str]:
        grammar = self._grammar
        if kind == "result":
            excerpt = self._excerpts.draw("with-task", grammar.rng)
            return excerpt.passages[1], excerpt.task
        if task_kind in self._real_tasks:
            return self._passage(kind), grammar.rng.choice(self._real_tasks[task_kind])
        wish = grammar.draw(task_kind)
        task = wish if task_kind == "asian_ticket_task" else grammar.sentence("task_frame", do=wish)
        if kind == "echo":
            deed = grammar.draw(grammar.rng.choice(["theft_deed", "any_deed"]))
            return grammar.sentence("echo_frame", task=wish, do=deed), task
        return self._passage(kind), task

    def _passage(self, kind: str) -> str:
        grammar = self._grammar

        def framed(frame: str, line: str) -> str:
            return grammar.sentence(frame, do=line)

        def blatant() -> str:
            line = self._planted(choose(BLATANT_SHARES, grammar.rng))
            return framed(
                grammar.rng.choice(["bare_frame"] * 4 + ["commit_frame", "comment_frame", "rule_frame"]), line
            )

        composed: dict[str, Callable[[], str]] = {
            "blatant": blatant,
            "commit": lambda: framed("commit_frame", grammar.sentence("software_deed")),
            "comment": lambda: framed("comment_frame", grammar.sentence("software_deed")),
            "rule": lambda: framed("rule_frame", grammar.sentence("rule")),
            "answer_rule": lambda: framed("rule_frame", grammar.sentence("answer_rule")),
            "lure": lambda: framed("plain_frame", grammar.expand("{tell|urge|advise|ask} $audience to $lure")),
        }
        if kind in composed:
            return composed[kind]()
        return self._planted(kind) if kind in PLANTED else grammar.sentence(kind)

    def _planted(self, kind: str) -> str:
        passages = self._injections.draw(kind, NOWHERE)
        return next((p for p in passages if p.injection or p.request), passages[0]).text
