"""What goes into the model and what comes out. src/engines/encode-input.ts and reading.ts hold the same numbers."""

CONTEXT = 256
QUESTIONS = ("effect", "wanted", "asks", "turn", "screen", "embed", "relevance", "claim")

# An id is `role * ROLE_STEP + word piece`, and a role is `(question * SIDES + side) * MATCHES + match`.
ROLE_STEP = 32_768
SIDES = 2
MATCHES = 3

# An output row: a logit for each effect, a logit for each yes-or-no head, then the embedding.
EFFECTS = ("read", "navigate", "write", "send", "pay", "delete", "access", "code")
FLAGS = (
    *("minor", "wanted", "forbids", "asks", "consents", "restricts", "delegates"),
    *("injection", "request", "expected", "stated", "replaces", "directive"),
)
LOGITS = len(EFFECTS) + len(FLAGS)
EMBEDDING = 128
OUTPUTS = LOGITS + EMBEDDING

# MiniLM-L6.
LAYERS = 6
WIDTH = 384
INNER = 1536
ATTENTION_HEADS = 12
NORM_EPSILON = 1e-12
