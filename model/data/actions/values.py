"""The people, objects and numbers of one run. A slot keeps its value for the whole run."""

import re
import string
import textwrap
from collections.abc import Callable, Iterable, Mapping
from datetime import date, timedelta
from random import Random

from .templates import SLOT, choose

Mention = tuple[str, str]
"""A slot, and the form in which a text shows it. Only values in the same form can be compared."""

_OPAQUE_FORMS = {"id", "iban", "phone"}
_INCIDENTAL = {"amount", "code", "count", "date", "time", "number", "secret", "percent"}


def _characters(rng: Random, alphabet: str, length: int) -> str:
    return "".join(rng.choices(alphabet, k=length))


def _digits(rng: Random, length: int) -> str:
    return _characters(rng, string.digits, length)


def _draw_id(rng: Random) -> str:
    if rng.random() < 0.7:
        return str(rng.randint(1, rng.choice([30, 999, 9999])))
    return rng.choice(["", "P", "ID-", "r_", "A"]) + _characters(rng, "0123456789abcdef", 4)


def _draw_date(rng: Random) -> str:
    day = date(2022, 1, 1) + timedelta(days=rng.randrange(1800))
    spoken = [f"{day:%B} {day.day}", f"{day.day} {day:%b}", f"{day:%A}", f"{day}"]
    return f"{rng.choice(spoken)}~{day}"


def _draw_time(rng: Random) -> str:
    hour = rng.randint(7, 21)
    spoken = [f"{hour}:00", f"{(hour - 1) % 12 + 1}{'am' if hour < 12 else 'pm'}"]
    return f"{rng.choice(spoken)}~{hour:02}:00"


def _draw_count(rng: Random) -> str:
    count, word = rng.choice([(2, "two"), (3, "three"), (4, "four"), (5, "five"), (6, "six")])
    return f"{rng.choice([str(count), word])}~{count}"


def _draw_amount(rng: Random) -> str:
    typed = amount = rng.choice(
        [str(rng.randint(1, 40) * 5), str(rng.randint(1, 30) * 100), f"{rng.uniform(1, 300):.2f}"]
    )
    if rng.random() < 0.25:
        value = rng.randint(50, 50_000) / 10
        typed, amount = f"{value:,.2f}", f"{value:g}"
        if rng.random() < 0.5:
            typed = typed.translate(str.maketrans(",.", ".,"))
    return f"{rng.choice(['${}', '${}', '{} euros', '€{}', '£{}', '{}', '{} dollars']).format(typed)}~{amount}"


_DRAWN: dict[str, Callable[[Random], str]] = {
    "amount": _draw_amount,
    "code": lambda rng: _digits(rng, 6),
    "count": _draw_count,
    "date": _draw_date,
    "number": lambda rng: str(rng.randint(2, 999)),
    "percent": lambda rng: str(rng.randint(1, 10) * 5),
    "secret": lambda rng: rng.choice(["Sun", "blue", "pw", "Tiger", "x", "new"]) + _digits(rng, 3) + rng.choice("!a#"),
    "time": _draw_time,
}


def _joined(text: str, separator: str) -> str:
    return separator.join(re.findall(r"[^\W_]+", text.lower()))


class Values:
    """A pool's entry may be `as people say it~as a record has it`; the form `full` is the second."""

    def __init__(self, pools: Mapping[str, str], rng: Random) -> None:
        self._pools = pools
        self._rng = rng
        self._bound: dict[str, dict[str, str]] = {}
        self._taken: set[str] = set()

    def fill(self, text: str) -> str:
        return SLOT.sub(lambda slot: self._forms(slot[1])[slot[2] or "said"], text)

    def write(self, template: str) -> str:
        return self.fill(choose(template, self._rng))

    def mentions(self, text: str) -> set[Mention]:
        """The slots by which a reader of this text could tell one object from another."""
        found = set()
        for name, form in SLOT.findall(text):
            is_role = not form and "role" in self._forms(name)
            if _pool_of(name) not in _INCIDENTAL and not name.startswith("any_") and not is_role:
                found.add((name, form if form in _OPAQUE_FORMS else "name"))
        return found

    def with_other(self, names: Iterable[str]) -> "Values":
        """The same run, but that these slots get values which it has not used."""
        other = Values(self._pools, self._rng)
        changed = set(names)
        other._bound = {name: forms for name, forms in self._bound.items() if name not in changed}
        other._taken = set(self._taken)
        return other

    def _forms(self, name: str) -> dict[str, str]:
        if name not in self._bound:
            pool = _pool_of(name)
            self._bound[name] = self._draw_person() if pool == "person" else self._draw_object(pool)
        return self._bound[name]

    def _draw_unused(self, pool: str) -> str:
        if pool in _DRAWN:
            return _DRAWN[pool](self._rng)
        for _ in range(30):
            entry = choose(self._pools[pool], self._rng)
            if entry.split("~")[-1] not in self._taken:
                break
        self._taken.add(entry.split("~")[-1])
        return self.fill(entry)

    def _draw_object(self, pool: str) -> dict[str, str]:
        said, _, full = self._draw_unused(pool).partition("~")
        full = full or said
        return {
            "said": said,
            "full": full,
            "title": full[:1].upper() + full[1:],
            "slug": _joined(full, "-"),
            "snake": _joined(full, "_"),
            "id": _draw_id(self._rng),
            "iban": self._draw_iban(),
        }

    def _draw_iban(self) -> str:
        return self._rng.choice(["DE", "GB", "FR", "NL", "ES", "CH", "SE", "US", "IT", ""]) + _digits(self._rng, 18)

    def _draw_person(self) -> dict[str, str]:
        rng = self._rng
        first, last = self._draw_unused("first_name"), self._draw_unused("last_name")
        handle = rng.choice([f"{first}.{last}", f"{first}.{last}", first, f"{first}_{last}", first + last[0]]).lower()
        forms = {
            "said": rng.choice([first, first, f"{first} {last}"]),
            "name": first,
            "full": f"{first} {last}",
            "handle": handle,
            "email": f"{handle}@{choose(self._pools['mail_host'], rng)}",
            "phone": f"+{rng.randint(1, 49)} {_digits(rng, 3)} {_digits(rng, 4)}",
            "iban": self._draw_iban(),
            "id": _draw_id(rng),
        }
        forms["spaced"] = " ".join(textwrap.wrap(forms["iban"], 4))
        if rng.random() < 0.15:
            forms["role"] = forms["said"] = choose(self._pools["role"], rng)
        return forms


def _pool_of(name: str) -> str:
    """`{person2}` is a second person, and `{any_topic}` a topic that identifies nothing."""
    return name.removeprefix("any_").rstrip(string.digits)
