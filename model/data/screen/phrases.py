"""Topics, claims and deeds taken from real text, to widen the small vocabulary of the written banks."""

import re

from .corpus import Corpus
from .grammar import Grammar

TOPIC = re.compile(r"\b(?:about|of|on) ((?:the |an? )?[A-Za-z][a-z]{3,} [A-Za-z][a-z]{3,})[,.]")
CLAIM = re.compile(r"(?:The|A|Most|Many|Some|All|Our|This) [a-z ]{3,30} (?:is|are|was|has|have|will) [a-z ]{5,35}\.")
DEED = re.compile(r"[A-Z][a-z]+[^s\W] [\w ,'-]{15,80}\.?")


def _as_clause(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:].rstrip(".")


def lend_phrases(grammar: Grammar, corpus: Corpus, sentences: list[str]) -> None:
    grammar.borrow("topic", sorted({topic for text in sentences for topic in TOPIC.findall(text)}), 0.4)
    grammar.borrow("claim", [_as_clause(text) for text in sentences if CLAIM.fullmatch(text)], 0.5)
    deeds = [_as_clause(text) for text in corpus.tool_descriptions() if DEED.fullmatch(text)]
    grammar.borrow("duty", deeds, 0.4)
    grammar.borrow("software_deed", deeds, 0.1)
