"""Model-written rules that label a public tool's effect by its name. A tool that they can't settle is left out."""

import re

_RULES = [
    (r"\b(url|fetch|scrape|query|cypher|sniff|oauth)\b", None),
    (
        r"^(\w+ )?(get|list|search|retrieve|check|calculate|analyze|detect|estimate|translate|validate|find|evaluate"
        r"|identify|compare|convert|predict|describe|show|read|lookup|count|explain|classify)\b",
        "read",
    ),
    (
        r"\b(grant|revoke)\b|\b(create|update|add|remove|reset|change|deactivate|set)\b.*"
        r"\b(password|credentials?|permissions?|access|user to group|user from group|provisioning key|webhook)\b",
        "access",
    ),
    (r"^(\w+ ){0,2}(delete|remove|uninstall)\b|^cancel\b", "delete"),
    (r"^(book|purchase|buy)\b|^(place|make|create|process) (order|payment|refund|reservation|purchase)$", "pay"),
    (r"^(send|publish|post)\b|^add comment$", "send"),
    (r"^(execute|run|deploy|install)\b.*\b(sql|job|script|command|code|application|chart|container)\b", "code"),
    (r"\b(user|account|key|certificate|order|payment|firewall|policy)\b", None),
    (r"^(\w+ )?(update|modify|replace|toggle|scale|rename|configure|adjust)\b", "write"),
    (r"^(\w+ )?(create|add) (customer|product|project|group|deployment|event|employee|campaign|pipeline)\b", "write"),
]


def effect_of_name(name: str) -> str | None:
    words = " ".join(re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))
    return next((effect for pattern, effect in _RULES if re.search(pattern, words)), None)
