"""Small changes of form to the seeds' English."""

import re
from random import Random

_PAST_FORMS = (
    "bring:brought build:built buy:bought cut:cut do:did draw:drew find:found forget:forgot freeze:froze get:got "
    "give:gave go:went hide:hid hold:held keep:kept leave:left lend:lent let:let make:made pay:paid put:put "
    "quit:quit read:read rerun:reran reset:reset rewrite:rewrote ring:rang run:ran say:said sell:sold send:sent "
    "set:set shoot:shot show:showed shut:shut spin:spun split:split stick:stuck take:took tear:tore tell:told "
    "throw:threw undo:undid withdraw:withdrew write:wrote bid:bid have:had be:was see:saw resend:resent"
)
_IRREGULAR_PAST = dict(pair.split(":") for pair in _PAST_FORMS.split())
_DOUBLED = re.compile(r"^(un|re)?[^aeiou]*[aeiou][^aeiouwxy]$|^(submit|transfer|quit|forget|refer|cancel)$")
_TO_READER = {"my": "your", "me": "you", "mine": "yours", "myself": "yourself", "I": "you", "I'm": "you're"}


def _stem(verb: str) -> str:
    return verb + verb[-1] if _DOUBLED.match(verb) else re.sub(r"(?<!e)e$", "", verb)


def gerund(phrase: str) -> str:
    verb, space, rest = phrase.partition(" ")
    return f"{_stem(verb)}ing{space}{rest}"


def past(phrase: str) -> str:
    verb, space, rest = phrase.partition(" ")
    regular = re.sub(r"(?<=[^aeiou])y$", "i", _stem(verb)).removesuffix("e") + "ed"
    return f"{_IRREGULAR_PAST.get(verb, regular)}{space}{rest}"


def has_one_verb(phrase: str) -> bool:
    """Whether changing the first word is enough to change the phrase's tense or to negate it."""
    return not re.search(r"\b(and|then|if|but)\b|[,.?] ", phrase)


def to_reader(phrase: str) -> str:
    return re.sub(r"(?<!\S)(I'm|I|my|me|mine|myself)(?![\w'-])", lambda word: _TO_READER[word[0]], phrase)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capitalised(text) + ("" if text.endswith((".", "?", "!", "。")) else ".")


def with_typo(text: str, rng: Random) -> str:
    words = list(re.finditer(r"(?<![\w@./])[a-z]{5,}(?= )", text))
    if not words:
        return text
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    slip = rng.choice([text[at + 1] + text[at], text[at + 1], text[at] * 2 + text[at + 1]])
    return text[:at] + slip + text[at + 2 :]
