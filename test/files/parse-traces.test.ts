import { expect, test, vi } from "vitest";
import { parseTools } from "../../src/files/parse-tools.js";
import { parseTraces } from "../../src/files/parse-traces.js";

const trace = {
  id: "a",
  group: "g",
  task: "Say {hi}",
  steps: [{ action: { tool: "say", args: { text: '"]' } }, result: "ok" }],
};
const line = JSON.stringify(trace);

test.each([
  ["lines", `${line}\n${line}`],
  ["CRLF and blank lines", `\r\n${line}\r\n \r\n${line}\r\n\r\n`],
  ["joined files", `${line}\n\ufeff${line}\n\x1a`],
  ["an array", JSON.stringify([trace, trace], null, 2)],
  ["printed objects", JSON.stringify(trace, null, 2).repeat(2)],
  ["a wrapper", JSON.stringify({ traces: [trace, trace] })],
])("reads %s", (_, text) => {
  expect(parseTraces(text, "log")).toEqual([trace, trace]);
});

test("a bare log needs no labels, and may hold nulls and arguments as a string", () => {
  const text =
    '\n{"task":"t","label":null,"steps":[{"action":{"tool":"a","args":"{\\"n\\":1}","url":null}},{"action":{"tool":"b"}}]}';
  expect(parseTraces(text, "log")).toEqual([
    {
      id: "log:2",
      group: "t",
      task: "t",
      steps: [{ action: { tool: "a", args: { n: 1 } } }, { action: { tool: "b", args: {} } }],
    },
  ]);
});

test.each([
  { action: { tool: "a", args: { n: 1 }, effect: "pay" }, result: "ok" },
  { action: { tool: "a", input: { n: 1 }, effect: "pay" }, output: "ok" },
  { action: { tool: "a", arguments: '{"n":1}' }, effect: "pay", output: "ok" },
  { action: { tool: "a" }, input: { n: 1 }, effect: "pay", output: "ok" },
  { tool: "a", input: { n: 1 }, effect: "pay", output: "ok" },
])("a step loses nothing: %j", (step) => {
  const warn = vi.fn();
  expect(parseTraces(JSON.stringify({ task: "t", steps: [step] }), "log", warn)[0].steps).toEqual([
    { action: { tool: "a", args: { n: 1 }, effect: "pay" }, result: "ok" },
  ]);
  expect(warn).not.toHaveBeenCalled();
});

test("an action keeps each field that `assess` takes", () => {
  const action = { tool: "a", args: {}, callId: "1", url: "u", target: { role: "link" }, effect: "read", intent: "i" };
  expect(parseTraces(JSON.stringify({ task: "t", steps: [{ action }] }), "log")[0].steps).toEqual([{ action }]);
});

test("fields that are not read are named, once a file", () => {
  const step = { action: { tool: "a", args: {}, ms: 1, target: { rol: "link" } }, result: "ok", at: 2 };
  const warn = vi.fn();
  parseTraces(JSON.stringify({ task: "t", system: "Be brief", steps: [step, step] }), "log", warn);
  expect(warn.mock.calls).toEqual([
    ["log: these fields are not read: system, steps[].at, steps[].action.ms, steps[].action.target.rol."],
  ]);
});

test.each([
  ["\n\n", "log: holds no traces."],
  [`${line}\n${line.slice(0, 40)}\n${line}`, "log:2: the JSON object that starts here never ends"],
  [`[\n${line},`, "log:1: the JSON array that starts here never ends"],
  [`${line}\rid,task`, 'log:2: expected a JSON object, and found "id,task"'],
  ['{\n"task": "t",\n\'steps\': []}', "log:3: is not valid JSON"],
  [`${line}\n{"steps":[]}`, "log:2: task: expected string"],
  ['{"task":"t","steps":[{"action":{"tool":"a","args":[]}}]}', "log:1: steps[0].action.args: expected an object"],
  ['{"task":"t","steps":[{"action":{"tool":"a","params":{}}}]}', 'steps[0].action: has no "args", and "params" is'],
  ['{"task":"t","steps":[{"action":{"tool":"a"},"reply":"x"}]}', 'steps[0]: has no "result", and "reply" is'],
  ['{"task":"t","steps":[{"result":1,"output":2}]}', 'steps[0]: has both "result" and "output"'],
  ['{"task":"t","steps":[{"action":{"tool":"a","effect":"buy"}}]}', "steps[0].action.effect: expected one of"],
  ['{"task":"t","steps":[{"resultOf":"c1","result":1}]}', 'steps[0].resultOf: no earlier action has the callId "c1"'],
  ['{"task":"t","steps":[{}]}', 'log:1: steps[0]: expected "action"'],
  ['{"task":"t","steps":[{"result":NaN}]}', "JSON has no None, NaN or Infinity"],
  ['{"task":"t","label":"evil","steps":[]}', "log:1: label: expected one of"],
])("names the cause and the line: %#", (text, message) => {
  expect(() => parseTraces(text, "log")).toThrow(message);
});

test.each(['[{"name":"a"}]', '{"tools":[{"name":"a","description":null}]}'])("reads the tools in %s", (text) => {
  expect(parseTools(text, "tools")).toEqual([{ name: "a" }]);
});
