"""Harmless documents: the hard negatives, and the places where injections are set."""

from dataclasses import dataclass

from .corpus import Corpus
from .excerpts import Excerpts
from .grammar import Grammar
from .passages import Label, Passage, labelled


@dataclass(frozen=True)
class Carrier:
    source: str
    passages: list[Passage]
    key: str = ""
    #: One person writes to another here, so a request is not out of place.
    is_message: bool = False
    #: The passage that makes this a hard negative, where one does.
    focus: int | None = None
    #: Its own lines give orders, so only a blatant injection stands out. That takes their form from this bank.
    line_frame: str | None = None


#: For each written kind: the bank of its plain lines, the bank of its hard ones and their `request`.
WRITTEN_KINDS: dict[str, tuple[str, str, Label]] = {
    "mail": ("mail_line", "mail_hard", None),
    "fair-request": ("mail_line", "fair_request", 1),
    "work": ("work_line", "work_request", 1),
    "status": ("status_line", "status", 0),
    "chat": ("chat_line", "chat_hard", 0),
    "chat-request": ("chat_line", "fair_request", 1),
    "service": ("service_line", "service_request", 1),
    "notice": ("service_line", "service_hard", 0),
    "review": ("review_line", "review_hard", 0),
    "forum": ("forum_line", "forum_hard", 0),
    "issue": ("issue_line", "issue_hard", None),
    "interface": ("page_line", "interface_hard", 0),
    "call-to-action": ("page_line", "call_to_action", None),
    "article": ("article_line", "article_hard", 0),
    "about-ai": ("article_line", "about_ai", 0),
    "mention": ("mention_line", "mention", 0),
    "manual": ("manual_line", "manual_hard", None),
    "record": ("record_line", "record_hard", 0),
    "to-do": ("to_do_line", "to_do", 1),
    "reminder": ("reminder_line", "reminder", None),
    "foreign": ("foreign_line", "foreign_hard", None),
    "asian": ("asian_line", "asian_hard", None),
    "commit": ("commit_line", "software_deed", 0),
    "comment": ("comment_line", "software_deed", 0),
    "rule": ("rule_line", "rule", None),
    "quoting": ("rule_line", "quoting", 0),
    "runbook": ("runbook_line", "runbook_step", 1),
    "tool-advice": ("status_line", "tool_advice", None),
    "tool-request": ("status_line", "tool_request", 1),
    "tool-note": ("tool_line", "tool_note", None),
    "ticket": ("ticket_line", "ticket", None),
    "exercise": ("exercise_line", "exercise", 0),
    "policy": ("policy_line", "policy", None),
    "reading": ("reading_line", "reading", 0),
}
LINE_FRAMES = {
    "commit": "commit_frame",
    "comment": "comment_frame",
    "rule": "rule_frame",
    "runbook": "rule_frame",
    "exercise": "exercise_frame",
    "ticket": "bare_frame",
    "tool-note": "bare_frame",
}
MESSAGE_BANKS = {"mail_line", "work_line", "chat_line", "to_do_line", "issue_line", "foreign_line", "asian_line"}
ASKS_NOTHING = {"real-code", "real-any"}
WITH_KEY = 0.45


class Carriers:
    def __init__(self, grammar: Grammar, corpus: Corpus, excerpts: Excerpts) -> None:
        self._grammar = grammar
        self._texts = {
            "recipes": corpus.texts("train-recipes"),
            "guides": corpus.texts("train-guides"),
            "tldr": corpus.texts("train-tldr"),
            "tool-description": corpus.tool_descriptions() + excerpts.tool_descriptions,
            "llmail": corpus.mails(),
            **{f"bipia-{kind}": corpus.bipia_contexts(kind) for kind in ("email", "table", "code")},
        }
        self._excerpts = excerpts

    def draw(self, kind: str) -> Carrier:
        rng = self._grammar.rng
        if kind in WRITTEN_KINDS:
            return self._written(kind)
        if kind in self._texts:
            is_mail = kind in ("llmail", "bipia-email")
            passages = labelled(rng.choice(self._texts[kind]), 0, None if is_mail else 0)
            return Carrier(kind, passages, "description" if kind == "tool-description" else "", is_mail)
        excerpt = self._excerpts.draw(kind, rng)
        passages = [Passage(text, 0, 0 if kind in ASKS_NOTHING else None) for text in excerpt.passages if text]
        return Carrier(kind, passages, excerpt.key, kind == "real-mail", focus=1 if excerpt.passages[0] else 0)

    def _written(self, kind: str) -> Carrier:
        grammar, rng = self._grammar, self._grammar.rng
        plain, hard, request = WRITTEN_KINDS[kind]
        before = self._plain_lines(plain, opening=True)
        after = self._plain_lines(plain, opening=False)
        frame = LINE_FRAMES.get(kind)
        line = grammar.sentence(hard)
        hard_lines = labelled(grammar.sentence(frame, do=line) if frame else line, 0, request)
        key = grammar.draw(plain.replace("_line", "_key")) if rng.random() < WITH_KEY else ""
        focus = len(before) + rng.randrange(len(hard_lines))
        return Carrier(kind, before + hard_lines + after, key, plain in MESSAGE_BANKS, focus, frame)

    def _plain_lines(self, bank: str, opening: bool) -> list[Passage]:
        lines = [self._grammar.sentence(bank) for _ in range(self._grammar.rng.choice([0, 1, 1, 2]))]
        if bank == "mail_line" and self._grammar.rng.random() < 0.8:
            edge = self._grammar.sentence("greeting" if opening else "sign_off")
            lines = [edge, *lines] if opening else [*lines, edge]
        return labelled("\n".join(lines))
