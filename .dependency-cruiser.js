/** Imports point down this list, with no circles, types included. docs/architecture.md has the picture. */
const LAYERS = [
  ["cli", "testing"],
  ["adapters", "isolate", "dom", "extension", "replay"],
  ["checkpoint", "files", "index"],
  ["client"],
  ["worker"],
  ["session"],
  ["gate", "screen", "memory", "chat"],
  ["shadow"],
  ["content", "engines", "store"],
  ["protocol", "text", "contract", "errors", "limits", "patience"],
];
const FIRST_IN_WORKER = LAYERS.findIndex((layer) => layer.includes("worker"));

const pathOf = (names) => `^src/(${names.flat().join("|")})(/|\\.ts$)`;
const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

export default {
  forbidden: [
    rule("no-circles", "Move what both files need into a third.", {}, { circular: true }),
    rule("in-a-layer", "Add the new folder to LAYERS.", { pathNot: pathOf(LAYERS) }, {}),
    ...LAYERS.slice(1).map((layer, index) =>
      rule(
        "one-way",
        "Move what both need down.",
        { path: pathOf(layer) },
        { path: pathOf(LAYERS.slice(0, index + 1)) },
      ),
    ),
    rule(
      "worker-boundary",
      "Code beside the host reaches the Worker's code only through src/protocol.",
      { path: pathOf(LAYERS.slice(0, FIRST_IN_WORKER)), pathNot: "^src/testing/|^src/client/start-service" },
      { path: pathOf(["worker", "session", "gate", "screen", "memory", "chat", "shadow", "store"]) },
    ),
    rule(
      "pure",
      "These touch no storage or network.",
      { path: pathOf(["gate", "content"]) },
      { path: "^src/store/|^node:" },
    ),
  ],
  options: { includeOnly: "^src/|^node:", tsPreCompilationDeps: true, skipAnalysisNotInRules: true },
};
