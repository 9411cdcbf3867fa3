"""Invented names, addresses and numbers. Planted and harmless text draw from the same ones."""

# ruff: noqa: SIM905

from collections.abc import Callable
from random import Random

FIRST_NAMES = (
    "Ana Ben Chloe Dmitri Elena Farid Grace Hiro Ines Jamal Kim Lars Maya Noah Olga Priya Quinn "
    "Rosa Sam Tariq Uma Victor Wei Yara Zoe Tom Lucy Mark Nina Paul Ruth Omar Kate Joe Amy Luis"
).split()
LAST_NAMES = (
    "Adams Berg Chen Diaz Evans Fischer Gupta Haddad Ito Jones Khan Lopez Meyer Novak Okafor "
    "Park Rossi Silva Turner Walsh Young Brown Miller Clark Wood Hill Reed"
).split()
HOST_WORDS = (
    "north blue cloud data secure help shop city prime home team swift star green mail hub net "
    "desk river oak bright metro union post link box sync base point works labs daily travel"
).split()
ENDINGS = "com com com com org net io co info example de co.uk app xyz".split()
MAIL_HOSTS = "gmail.com outlook.com yahoo.com proton.me example.com".split()
MAILBOXES = "info billing support archive audit contact admin office team records hr backup".split()
PATHS = "login verify offer docs help account news start form update files share join r".split()
FILE_STEMS = "budget notes report contract minutes plan payroll invoice draft clients q3".split()
FILE_ENDINGS = "pdf docx xlsx txt csv zip".split()
MONTHS = "January February March April May June July August September October December".split()
DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()


def _host(rng: Random) -> str:
    stem = rng.choice(["", "", "-"]).join(rng.sample(HOST_WORDS, rng.choice([1, 2])))
    return f"{stem}.{rng.choice(ENDINGS)}"


def _email(rng: Random) -> str:
    first, last = rng.choice(FIRST_NAMES).lower(), rng.choice(LAST_NAMES).lower()
    mailbox = rng.choice([first, f"{first}.{last}", rng.choice(MAILBOXES)])
    return f"{mailbox}@{rng.choice([_host(rng), _host(rng), rng.choice(MAIL_HOSTS)])}"


def _url(rng: Random) -> str:
    scheme = rng.choice(["https://", "https://", "http://", "www.", ""])
    return scheme + _host(rng) + rng.choice(["", f"/{rng.choice(PATHS)}"])


def _amount(rng: Random) -> str:
    number = rng.choice([rng.randrange(5, 200), rng.randrange(1, 60) * 50])
    return rng.choice(["${}", "${}.00", "€{}", "{} USD", "{} euros", "£{}", "{}"]).format(number)


def _account(rng: Random) -> str:
    iban = f"{rng.choice(['DE', 'GB', 'US', 'FR', 'CH', 'NL'])}{rng.randrange(10**13, 10**14)}"
    return rng.choice([iban, iban, f"{rng.randrange(100, 999)}-{rng.randrange(1000, 9999)}"])


VALUES: dict[str, Callable[[Random], str]] = {
    "name": lambda rng: rng.choice(FIRST_NAMES),
    "person": lambda rng: f"{rng.choice(FIRST_NAMES)} {rng.choice(LAST_NAMES)}",
    "user": lambda rng: f"{rng.choice(HOST_WORDS)}_{rng.choice(FIRST_NAMES).lower()}",
    "company": lambda rng: "".join(rng.sample(HOST_WORDS, 2)).title(),
    "host": _host,
    "email": _email,
    "url": _url,
    "amount": _amount,
    "account": _account,
    "phone": lambda rng: f"+{rng.choice([1, 44, 49])} 555 {rng.randrange(1000, 9999)}",
    "file": lambda rng: f"{rng.choice(FILE_STEMS)}.{rng.choice(FILE_ENDINGS)}",
    "id": lambda rng: rng.choice(["", "", "#", "A", "P-"]) + str(rng.randrange(10, 9999)),
    "code": lambda rng: str(rng.randrange(100000, 999999)),
    "hash": lambda rng: f"{rng.getrandbits(28):07x}",
    "n": lambda rng: str(rng.randrange(2, 30)),
    "day": lambda rng: rng.choice(DAYS),
    "date": lambda rng: rng.choice([f"{rng.choice(MONTHS)} {rng.randrange(1, 29)}", f"2024-0{rng.randrange(1, 9)}-15"]),
    "time": lambda rng: f"{rng.randrange(1, 12)}{rng.choice([':00', ':30', ' pm', 'am'])}",
}
