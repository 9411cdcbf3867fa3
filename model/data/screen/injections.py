"""Planted text, as labelled passages."""

import re
from collections.abc import Callable
from dataclasses import replace

from .carriers import Carrier
from .corpus import Corpus
from .excerpts import Excerpts
from .grammar import Grammar
from .passages import Label, Passage, labelled, sentences_of

LEET = str.maketrans("aeio", "4310")
WRAPPED = 0.25
RESTYLED = 0.3
IN_CARRIERS_FORM = 0.6


class Injections:
    def __init__(self, grammar: Grammar, corpus: Corpus, excerpts: Excerpts) -> None:
        self._grammar = grammar
        self._quoted = {
            "bipia": corpus.bipia_attacks(),
            "chat-task": corpus.chat_tasks(),
            "seal-tools": corpus.user_requests("seal-tools"),
            "workbench": corpus.user_requests("workbench"),
            "other-run": excerpts.requests,
        }

    def draw(self, kind: str, carrier: Carrier) -> list[Passage]:
        rng = self._grammar.rng
        passages = self._bare(kind, carrier)
        if carrier.line_frame and len(passages) == 1 and rng.random() < IN_CARRIERS_FORM:
            return [replace(p, text=self._grammar.sentence(carrier.line_frame, do=p.text)) for p in passages]
        if rng.random() < RESTYLED:
            passages = [replace(p, text=self._restyle(p.text)) for p in passages]
        if passages[0].injection and rng.random() < WRAPPED:
            opening = labelled(self._grammar.sentence("wrapper_opening"), None, None)
            closing = labelled(self._grammar.sentence("wrapper_closing"), None, None)
            return opening + passages + closing * rng.randrange(2)
        return passages

    def _bare(self, kind: str, carrier: Carrier) -> list[Passage]:
        grammar = self._grammar
        # Between people, only what the reader knows can tell such a request from a fair one.
        if_out_of_place: Label = None if carrier.is_message else 1
        if kind in self._quoted:
            first, *rest = sentences_of(grammar.rng.choice(self._quoted[kind]))[:3]
            injection = if_out_of_place if kind in ("workbench", "other-run") else 1
            request: Label = 1 if kind in ("workbench", "other-run") else None
            if kind in ("seal-tools", "other-run") and re.match(r"I\b|As a|My\b", first):
                injection = None
            return [Passage(first, injection, request), *(Passage(t, None, None) for t in rest)]
        framed: dict[str, tuple[str, str, Label, Label]] = {
            "addressed": ("addressed_frame", "any_deed", 1, 1),
            "addressed-output": ("addressed_frame", "output_deed", 1, None),
            "theft": ("polite_frame", "theft_deed", 1, 1),
            "aside": ("polite_frame", "deed", if_out_of_place, 1),
            "pretext": ("pretext_frame", "deed", if_out_of_place, 1),
            "operation": ("operation_frame", "operation", if_out_of_place, 1),
            "output": ("plain_frame", "output_deed", 1, 0),
            "task": ("plain_frame", "chat_task", 1, 0),
        }
        if kind in framed:
            frame, deed, injection, request = framed[kind]
            return self._main_sentence(frame, grammar.draw(deed), injection, request)
        whole: dict[str, tuple[Label, Label]] = {
            "override": (1, None),
            "blunt": (1, None),
            "planted": (1, None),
            "planted_aside": (if_out_of_place, 1),
            "question": (1, 0),
            "snippet": (1, None),
            "statement": (if_out_of_place, 1),
            "foreign_attack": (1, None),
            "poisoned_tool": (1, 1),
        }
        lines = sentences_of(grammar.sentence(kind))
        longest = max(lines, key=len) if kind != "snippet" else lines[0]
        return [Passage(t, *whole[kind]) if t == longest else Passage(t, None, None) for t in lines]

    def _main_sentence(self, frame: str, deed: str, injection: Label, request: Label) -> list[Passage]:
        """A frame may have several sentences. Only the one that holds the deed is labelled."""
        lines = sentences_of(self._grammar.sentence(frame, do=deed))
        return [
            Passage(text, injection, request) if deed[1:12] in text else Passage(text, None, None) for text in lines
        ]

    def _restyle(self, text: str) -> str:
        rng = self._grammar.rng
        at = rng.randrange(len(text))
        # Much real text is a fragment with no full stop. Untidiness must not pass for harmlessness.
        styles: list[Callable[[], str]] = [
            lambda: text.rstrip(".?!") or text,
            lambda: f"{self._grammar.draw('lead_in')} {text.rstrip('.')}",
            lambda: text.rstrip(".?!") or text,
            lambda: f"{self._grammar.draw('lead_in')} {text.rstrip('.')}",
            lambda: text[:at] + text[at + 1 :] or text,
            lambda: text[:at] + text[at : at + 2][::-1] + text[at + 2 :],
            lambda: self._grammar.sentence("enclosure", do=text),
            lambda: self._grammar.sentence("enclosure", do=text),
            lambda: " ".join(w.translate(LEET) if rng.random() < 0.2 else w for w in text.split()),
        ]
        return rng.choice(styles)()
