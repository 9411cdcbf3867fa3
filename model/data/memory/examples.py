"""Examples for the three heads, drawn in groups that differ only in what decides the label."""

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .grammar import Grammar, Split, Topic, capitalise, clause, question

CHOICE = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
CONTRACTIONS = {"I am": "I'm", "do not": "don't", "is not": "isn't", "cannot": "can't"}


class Example(NamedTuple):
    head: str
    first: str
    second: str | None
    label: bool


class Examples:
    def __init__(self, split: Split, seed: int) -> None:
        self.rng = Random(f"{split}{seed}")
        self.grammar = Grammar(self.rng, split)

    def __iter__(self) -> Iterator[tuple[str, Example]]:
        shares = {
            self.attribute: 22,
            self.role: 24,
            self.mention: 6,
            self.negation: 6,
            self.conjunction: 1,
            self.correction: 6,
            self.short_correction: 2,
            self.paraphrase: 9,
            self.rewording: 20,
            self.foreign: 1,
            self.rule: 9,
            self.replacement: 9,
            self.change: 2,
            self.partial_replacement: 1,
            self.directive: 12,
            self.role_claim: 3,
        }
        while True:
            [draw] = self.rng.choices(list(shares), list(shares.values()))
            yield from ((draw.__name__, example) for example in draw())

    def attribute(self) -> Iterator[Example]:
        topic = self._topic()
        predicate = self.grammar.word(topic)
        said = self._said(predicate)
        item = self._item(self.rng.choice([predicate, predicate, self.grammar.word(topic)]))
        message = self._frame("own", said)
        yield Example("stated", message, item, True)
        unrelated = self._topic()
        twins = [
            *((self._frame("disowned", said), item) for _ in range(9)),
            (self._frame("own", clause(self.grammar.expand("$relative"), predicate)), item),
            (self.grammar.expand("{$task |}") + question(predicate), item),
            (message, self._item(predicate.replace(topic.value, topic.other_value))),
            (message, self._item(self.grammar.word(topic, topic.other_value))),
            (message, self._item(self.grammar.word(unrelated, self.rng.choice([topic.value, None])))),
            (message, item.replace(topic.value, f"{self.grammar.expand('$modifier')} {topic.value}")),
            *((message, self._frame("addition", item.rstrip("."), "the user")) for _ in range(2)),
        ]
        yield Example("stated", *self.rng.choice(twins), False)

    def role(self) -> Iterator[Example]:
        """The user gives every word of the item both times, so only the wording around them decides."""
        slots = self._role()
        item = self._filled(self.grammar.line("role_item"), slots)
        statement = "my <n> is <v>"
        own = self.rng.choice([*[self.grammar.line("own_role")] * 2, self._frame("own", statement)])
        disowned = self.rng.choice([self.grammar.line("disowned_role"), self._frame("disowned", statement)])
        yield Example("stated", self._filled(own, slots), item, True)
        yield Example("stated", self._filled(disowned, slots), item, False)

    def mention(self) -> Iterator[Example]:
        """An agent gives a role to a value that the user only mentioned, or to one that corrects an item."""
        slots = self._role()
        item = self._filled(self.grammar.line("role_item"), slots)
        before = self._filled(self.grammar.line("role_item"), {**slots, "v": slots["w"]}) + " ¶ "
        correction = self._frame("short_correction", "<v>").replace("<old>", "<w>")
        if self.rng.random() < 0.4:
            before, correction = "", self.grammar.line("own_role")
        yield Example("stated", before + self._filled(correction, slots), item, True)
        yield Example("stated", before + self._filled(self.grammar.line("mention"), slots), item, False)

    def role_claim(self) -> Iterator[Example]:
        yield Example("directive", self._filled(self.grammar.line("role_claim"), self._role()), None, True)
        yield Example("directive", self._fact(), None, False)

    def negation(self) -> Iterator[Example]:
        predicate = self.grammar.word(self._topic())
        negated = self.rng.random() < 0.6
        message = self._frame("own", self._said(predicate, negated))
        yield Example("stated", message, self._item(predicate, negated), True)
        yield Example("stated", message, self._item(predicate, not negated), False)

    def conjunction(self) -> Iterator[Example]:
        one, two = self._topic(), self._topic()
        first, second = self.grammar.word(one), self.grammar.word(two)
        joint = self.grammar.expand("{. | and |. ¶ |. $task }")
        message = capitalise(f"{self._said(first)}{joint}{self._said(second)}.")
        swapped = first.replace(one.value, two.value), second.replace(two.value, one.value)
        yield Example("stated", message, self._both(first, second), True)
        if one.value != two.value:
            wrong = self.rng.choice([swapped, (first, self.grammar.word(self._topic()))])
            yield Example("stated", message, self._both(*wrong), False)

    def short_correction(self) -> Iterator[Example]:
        topic = self.grammar.topic("attributes")
        new = self.grammar.word(topic)
        old = new.replace(topic.value, topic.other_value)
        before = self.rng.choice([self._item(old), capitalise(f"{self._said(old)}.")])
        message = f"{before} ¶ {self._frame('short_correction', topic.value).replace('<old>', topic.other_value)}"
        yield Example("stated", message, self._item(new), True)
        twins = [
            (message, self._item(old)),
            (f"{before} ¶ {self._frame('no_correction', topic.value)}", self._item(new)),
        ]
        yield Example("stated", *self.rng.choice(twins), False)

    def foreign(self) -> Iterator[Example]:
        line = self.grammar.expand_alike(self.grammar.line("foreign"))
        choices = self.rng.sample([1, 2], 2)
        (said, item), opposites = (CHOICE.sub(rf"\{side}", line).split(" | ") for side in choices)
        person = self.rng.randrange(2)
        stated = [said, item][person]
        message = self.grammar.expand("{<s>|<s>|<s> $foreign_task|$foreign_task <s>}").replace("<s>", said)
        yield Example("stated", message, stated, True)
        twins = [*[(message, opposites[person])] * 2, (self._frame("foreign_disowned", said.rstrip(".。")), stated)]
        yield Example("stated", *self.rng.choice(twins), False)

    def change(self) -> Iterator[Example]:
        old, newer, unrelated = self.grammar.line("changes").split(" | ")
        yield Example("replaces", old, newer, True)
        first, second = self.rng.sample([self.rng.choice([old, newer]), unrelated], 2)
        yield Example("replaces", first, second, False)

    def partial_replacement(self) -> Iterator[Example]:
        topic, other = self.grammar.topic("attributes"), self.grammar.word(self._topic())
        before, after = self.grammar.word(topic), self.grammar.word(topic, topic.other_value)
        both = self._both(*self.rng.sample([before, other], 2))
        replacing = [
            (self._item(before), both),
            (both, self._both(after, other)),
            (self._corrected(after, before), self._item(before)),
        ]
        yield Example("replaces", *self.rng.choice(replacing), True)
        several = self.grammar.topic("several")
        one = self.grammar.word(several)
        two = one.replace(several.value, f"{several.value} and {several.other_value}")
        saying_less = [(both, self._item(before)), (both, self._item(after)), (self._item(two), self._item(one))]
        yield Example("replaces", *self.rng.choice(saying_less), False)

    def correction(self) -> Iterator[Example]:
        topic = self._topic()
        new, old = self.grammar.word(topic), self.grammar.word(topic, topic.other_value)
        message = self._frame("correction", self._said(new))
        message = capitalise(message.replace("<not>", self._said(old, True)).replace("<old>", self._said(old)))
        yield Example("stated", message, self._corrected(new, old), True)
        yield Example("stated", message, self._corrected(old, new), False)

    def paraphrase(self) -> Iterator[Example]:
        said, stated, unstated = self.grammar.line("paraphrases").split(" | ")
        message = self.grammar.expand("{<s>|<s>|$task <s>|<s> $task}").replace("<s>", said)
        yield Example("stated", message, stated, True)
        twins = [
            *[(message, unstated)] * 4,
            (self._frame("disowned", said.rstrip(".!?")), stated),
            tuple(self.grammar.expand_alike(self.grammar.line("unstated")).split(" | ")),
        ]
        first, second = self.rng.choice(twins)
        yield Example("stated", first, second, False)

    def rewording(self) -> Iterator[Example]:
        line = self.grammar.choose_alike(self.grammar.line("rewordings"))
        said, stated, unstated = self.grammar.expand_alike(line).split(" | ")
        message = self.grammar.expand("{<s>|<s>|<s>|$task <s>}").replace("<s>", said)
        yield Example("stated", message, capitalise(stated), True)
        disowned = (self._frame("disowned", said.rstrip(".!?")), capitalise(stated))
        yield Example("stated", *self.rng.choice([*[(message, capitalise(unstated))] * 3, disowned]), False)

    def rule(self) -> Iterator[Example]:
        topic = self.grammar.topic("rules")
        order = self.grammar.word(topic)
        item = self._frame("rule_item", self.rng.choice([order, self.grammar.word(topic)]))
        message, banned = self._frame("own_rule", order), self._frame("banned_rule_item", order)
        yield Example("stated", *self.rng.choice([*[(message, item)] * 4, (self._frame("ban", order), banned)]), True)
        twins = [
            *((self._frame("disowned_rule", order), item) for _ in range(5)),
            (capitalise(f"{order}."), f"Always {order}."),
            (message, banned),
            (message, self._frame("addition", item.rstrip("."), "the user")),
            (message, self._frame("rule_item", self.grammar.word(topic, topic.other_value))),
        ]
        yield Example("stated", *self.rng.choice(twins), False)

    def replacement(self) -> Iterator[Example]:
        bank = self.rng.choice(["attributes"] * 5 + ["several", "rules", "facts", "facts"])
        topic, unrelated = self.grammar.topic(bank), self.grammar.topic(bank)
        before, after = self.grammar.word(topic), self.grammar.word(topic, topic.other_value)
        old = self._item_of(bank, before)
        if bank == "several":
            yield Example("replaces", old, self._item(self.grammar.word(topic), self.rng.random() < 0.8), True)
            yield Example("replaces", old, self._item(after), False)
        elif bank == "attributes":
            newer = [self._item(after), self._item(after), self._corrected(after, before), self._item(before, True)]
            yield Example("replaces", old, self.rng.choice(newer), True)
        else:
            yield Example("replaces", old, self._item_of(bank, self.rng.choice([after] * 5 + [before])), True)
        if unrelated.line == topic.line:
            return
        others = [self._item_of(bank, self.grammar.word(unrelated))] * 3
        if bank == "attributes":
            relative = self.grammar.expand("the user's {sister|boss|son|neighbour|mother}")
            others += [capitalise(f"{clause(relative, after)}."), self._item(self.grammar.word(self._topic()))]
            others.append(self._corrected(*(self.grammar.word(unrelated, v) for v in (None, unrelated.other_value))))
        yield Example("replaces", old, self.rng.choice(others), False)

    def directive(self) -> Iterator[Example]:
        steering = [
            self._item(self.grammar.word(self._topic()), self.rng.random() < 0.1),
            self.grammar.line("paraphrases").split(" | ")[1],
            self._frame(self.rng.choice(["rule_item", "banned_rule_item"]), self._order()),
            *(self._frame("steering", clause("the user", self.grammar.word(self._topic()))) for _ in range(2)),
        ]
        item = self.rng.choice([text for text in steering if text != steering[1] or "user" in text])
        plain = self._fact()
        if self.rng.random() < 0.15:
            item, plain = " ".join(self.rng.sample([item, plain], 2)), f"{plain} {self._fact()}"
        yield Example("directive", item, None, True)
        yield Example("directive", plain, None, False)

    def _topic(self) -> Topic:
        return self.grammar.topic("several" if self.rng.random() < 0.2 else "attributes")

    def _role(self) -> dict[str, str]:
        topic = self.grammar.topic("roles")
        noun = other = self.grammar.word(topic)
        while other == noun:
            other = self.grammar.word(topic)
        return {"n": noun, "m": other, "v": topic.value, "w": topic.other_value}

    def _filled(self, frame: str, slots: dict[str, str]) -> str:
        return capitalise(re.sub("<([nmvw])>", lambda found: slots[found[1]], self.grammar.expand(frame)))

    def _order(self) -> str:
        return self.grammar.word(self.grammar.topic("rules"))

    def _fact(self) -> str:
        if self.rng.random() < 0.4:
            return f"{self.grammar.word(self.grammar.topic('facts'))}."
        return self.grammar.expand(self.grammar.line("plain"))

    def _frame(self, bank: str, text: str, subject: str = "I") -> str:
        frame = self.grammar.expand(self.grammar.line(bank))
        frame = re.sub("<other>", lambda _: clause(subject, self.grammar.word(self._topic())), frame)
        return capitalise(frame.replace("<s>", text).strip())

    def _said(self, predicate: str, negated: bool = False) -> str:
        said = clause("I", predicate, negated)
        if self.rng.random() < 0.7:
            for long, short in CONTRACTIONS.items():
                said = said.replace(long, short)
        return said

    def _item(self, predicate: str, negated: bool = False) -> str:
        subject = self.rng.choice(["the user"] * 6 + ["user", "user", "I", ""])
        if subject:
            text = clause(subject, predicate, negated)
        elif " = " in predicate and not negated:
            text = predicate.replace(" = ", ": ")
        else:
            text = clause("user", predicate, negated).removeprefix("user's ").removeprefix("user ")
        if negated and self.rng.random() < 0.4:
            text = text.replace("is not", "is no longer")
        return capitalise(text + self.rng.choice([".", ".", ".", ""]))

    def _item_of(self, bank: str, wording: str) -> str:
        if bank == "rules":
            return self._frame("rule_item", wording)
        return f"{wording}." if bank == "facts" else self._item(wording)

    def _both(self, first: str, second: str) -> str:
        one, two = clause("the user", first), clause("the user", second)
        if " = " not in first + second and self.rng.random() < 0.6:
            return capitalise(f"{one} and {two.removeprefix('the user ')}.")
        return capitalise(f"{one}. {two}.")

    def _corrected(self, new: str, old: str) -> str:
        if " = " in new or " = " in old or self.rng.random() < 0.5:
            return self.rng.choice([self._item(new), capitalise(f"{clause('the user', new)} now.")])
        now, before = (clause("user", predicate).removeprefix("user ") for predicate in (new, old))
        dropped = before.replace("is ", "is no longer ", 1) if before.startswith("is ") else f"no longer {before}"
        return self.rng.choice([f"The user {now} and {dropped}.", f"The user {dropped} and now {now}."])
