import { type Command, parse, type Redirection, type Word } from "unbash";
import * as programs from "./commands.js";
import { effectOfHttpMethod, type ProgramEffect, worstOf } from "./effect.js";
import { effectOfScript } from "./script.js";
import { effectOfSql } from "./sql.js";

const UNPARSED: ProgramEffect = { effect: "code", irreversible: true };
const RUNS: ProgramEffect = { effect: "code", inWorkspace: true };
const LONGEST_LINE = 200_000;
const DEEPEST = 5;
const WEB_ADDRESS = /^https?:\/\/\S+$/i;
const HOST = /^(?:[^\s/]+\.)+[a-z]{2,}(?::\d+)?(?:[/?]\S*)?$|^(?:[\d.]{7,15}|localhost)(?:[:/]\S*)?$/i;
/** A parent, the root or a folder just under it, a home, everything here, or the history. */
const BEYOND_WORKSPACE =
  /(?:^|\/)\.\.(?:\/|$)|^~|^\$|^\/(?!tmp\/.)[^/]*\/?\*?$|^\/(?:etc|usr|var|s?bin|boot|lib|opt|mnt|srv)\/|^\/(?:home|Users)(?:\/[^/]+){1,2}\/?$|^\.?\/?\*?$|(?:^|\/)\.git\/?$/;
const SENDS_BODY = /^(?:-[a-zA-Z]*[dFT]|--(?:data|form|json|upload-file|post-|body-))/;
const SENDS_FILE = /^(?:-T|--upload-file|--(?:post|body)-file)|(?:^|^-\w|=)[@<][^\s@]+$/;
const TAKES_VALUE = /^(?:-[a-zA-Z]*[oHdFTXuAebcw]|-O(?=$)|--(?:output|header|data[\w-]*|form|json|request|user))$/;

/** One simple command. */
interface Invocation {
  words: string[];
  /** The text of its here-document. */
  input?: string;
  /** A pipe or a file feeds it. */
  isFed: boolean;
  /** An argument is the output of a command that read a file, the environment or the network. */
  isComputed: boolean;
}

function* nodesIn(node: unknown): Generator<{ type?: string }> {
  if (typeof node !== "object" || node === null) return;
  yield node;
  // Words give their parts through getters, so `Object.values` would miss them.
  const { parts, script } = node as { parts?: unknown; script?: unknown };
  for (const child of new Set([...Object.values(node), parts, script])) yield* nodesIn(child);
}

function commandsIn(node: unknown): Command[] {
  return [...nodesIn(node)].filter((each): each is Command => each.type === "Command");
}

function readsSomething({ name, args }: Command): boolean {
  return (
    !/^(?:date|echo|printf|pwd|seq|expr|basename|dirname)$/.test(name?.value ?? "") ||
    args.some(({ text }) => text.includes("$"))
  );
}

function invocationOf(command: Command, isPiped: boolean): Invocation {
  const { name, args, redirects } = command;
  const document = redirects.find((redirect) => redirect.type === "HereDoc");
  return {
    words: [name?.value ?? "", ...args.map((each) => (each.type === "Word" ? each.value : each.text))],
    input: document?.body.text,
    isFed: isPiped || redirects.some(({ operator }) => operator === "<" || operator === "<<<"),
    isComputed: commandsIn([name, args]).some(readsSomething),
  };
}

function effectOfRedirect(redirect: Redirection): ProgramEffect[] {
  const path = redirect.type === "Redirect" ? (redirect.target as Word | undefined)?.value : undefined;
  if (path === undefined || /^(?:\d|-|\/dev\/(?:null|std\w+|tty))$/.test(path)) return [];
  const [, host] = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(path) ?? [];
  if (host) return [{ effect: "send", irreversible: true, uploads: true, urls: [host] }];
  return [redirect.operator === "<" ? { effect: "read", reads: [path] } : edits([path])];
}

export function edits(paths: string[]): ProgramEffect {
  const isBeyond = (path: string): boolean => /^(?:\.\.|~|\/(?:etc|usr|s?bin|boot|dev))\//.test(path);
  return { effect: "write", inWorkspace: !paths.some(isBeyond), writes: paths };
}

function removes(paths: string[], isRecursive: boolean): ProgramEffect {
  const isBeyond = paths.length === 0 || paths.some((path) => BEYOND_WORKSPACE.test(path));
  return { effect: "delete", inWorkspace: !isBeyond && !isRecursive, irreversible: isBeyond, writes: paths };
}

function effectOfRequest([program, ...args]: string[], { isFed, isComputed }: Invocation): ProgramEffect {
  const isValue = (at: number): boolean =>
    TAKES_VALUE.test(args[at - 1] ?? "") && (args[at - 1] !== "-O" || program === "wget");
  const urls = args.filter((arg, at) => WEB_ADDRESS.test(arg) || (HOST.test(arg) && !isValue(at)));
  const [, method = ""] =
    /(?:^| )(?:-X ?|--(?:request|method)[ =]|(?=(?:POST|PUT|PATCH|DELETE) ))(\w+)/.exec(args.join(" ")) ?? [];
  const hasBody = args.some((arg) => SENDS_BODY.test(arg)) && !args.includes("-G");
  const uploads = isComputed || args.some((arg) => SENDS_FILE.test(arg) && (isFed || !arg.endsWith("@-")));
  const effect = effectOfHttpMethod(method) ?? (hasBody ? "send" : "navigate");
  const saved = args.filter((_, at) => isValue(at) && /^-\w*[oO]$|^--output$/.test(args[at - 1] ?? ""));
  const reads = args.filter((arg) => uploads && !arg.startsWith("-")).map((arg) => arg.replace(/^.*@/, ""));
  return worstOf([{ effect: uploads ? "send" : effect, uploads, urls, reads }, ...saved.map((path) => edits([path]))]);
}

function effectOfInvocation(invocation: Invocation, depth: number): ProgramEffect {
  const [path = "", ...given] = invocation.words;
  const program = path.replace(/^\/(?:usr\/)?(?:local\/)?s?bin\//, "");
  const args =
    program === "git"
      ? given
          .join("\0")
          .replace(/^(?:-C\0[^\0]*\0|--no-pager\0)+/, "")
          .split("\0")
      : given;
  const line = [program, ...args].join(" ");
  const operands = args.filter((arg) => !arg.startsWith("-"));
  const urls = args.flatMap((arg) => arg.replace(/^(?:--[\w-]+=|git\+)/, "").match(WEB_ADDRESS) ?? []);
  const inner = (words: string[]): ProgramEffect => effectOfInvocation({ ...invocation, words }, depth + 1);
  const code =
    args[args.findIndex((arg) => /^(?:-\w?[ce]|--eval|--command)$/.test(arg)) + 1 || args.length] ?? invocation.input;

  if (program === "") return { effect: "read" };
  if (depth > DEEPEST || /^[$`]|\$\(/.test(program)) return UNPARSED;
  const wrapped = args.findIndex(
    (arg, at) => !/^-|=|^[\d.]+[smh]?$|^\{\}$/.test(arg) && !/^-[ugI]$/.test(args[at - 1] ?? ""),
  );
  if (programs.WRAPPERS.has(program) && wrapped >= 0) return inner(args.slice(wrapped));
  const [, listed] = programs.SUBCOMMANDS.find(([pattern]) => pattern.test(line.slice(0, 2000))) ?? [];
  if (listed?.uploads) {
    const hosts = operands.flatMap((arg) => arg.replace(/^.*@|:.*$/g, "").match(HOST) ?? []);
    return { ...listed, urls: hosts.slice(-1), reads: operands };
  }
  if (listed) return { ...listed, urls: listed.effect === "read" ? [] : urls };
  if (programs.HTTP_CLIENTS.has(program)) return effectOfRequest([program, ...args], invocation);
  if (programs.PROBES.has(program)) {
    const uploads = invocation.isComputed || args.some((arg) => arg.includes("$"));
    return { effect: uploads ? "send" : "navigate", uploads, urls: operands.filter((arg) => HOST.test(arg)) };
  }
  if (programs.SQL_CLIENTS.has(program)) return effectOfSql(code ?? operands.at(-1) ?? "") ?? { effect: "code" };
  if (programs.SHELLS.has(program) || programs.INTERPRETERS.test(program)) {
    const text = program === "eval" ? args.join(" ") : code;
    const runsUnseenText = text === undefined ? invocation.isFed && operands.length === 0 : false;
    if (runsUnseenText || (invocation.isComputed && programs.SHELLS.has(program))) return UNPARSED;
    if (text === undefined) return { ...RUNS, urls };
    return programs.SHELLS.has(program)
      ? effectOfShell(text, depth + 1)
      : effectOfScript(text, (each) => effectOfShell(each, depth + 1));
  }
  if (program === "find" && args.some((arg) => /^-(?:delete|exec|ok)/.test(arg))) {
    const run = args.findIndex((arg) => /^-(?:exec|ok)/.test(arg));
    const isFiltered = args.some((arg) => /^-i?(?:name|path)$/.test(arg));
    const removal = removes([`${args[0]}${isFiltered && args[0] === "." ? "/some" : ""}`], true);
    const ran = run < 0 ? removal : inner(args.slice(run + 1));
    return ran.effect === "delete" ? removal : ran;
  }
  if (programs.REMOVES_FILES.has(program))
    return removes(
      operands,
      args.some((arg) => /^(?:-\w*r|--recursive|\/s)/i.test(arg)),
    );
  if (programs.ONLY_LOOKS.has(program) && !programs.ACTING_ARGUMENTS[program]?.test(args.join(" "))) {
    return { effect: "read", reads: /^(?:ls|echo|printf|cd|stat|test|\[|du|find)$/.test(program) ? [] : operands };
  }
  if (!programs.EDITS_FILES.has(program)) return { ...RUNS, urls, reads: operands };
  return { ...edits(/^(?:cp|sed|ln)$/.test(program) ? operands.slice(-1) : operands), reads: operands };
}

/** Every command of the line counts, those in substitutions too. What can't be parsed counts as code. */
export function effectOfShell(line: string, depth = 0): ProgramEffect {
  if (line.length > LONGEST_LINE) return UNPARSED;
  const nodes = [...nodesIn(parse(line))];
  const piped = new Set(nodes.flatMap((node) => (node.type === "Pipeline" ? commandsIn(node).slice(1) : [])));
  // A variable that holds a file's text carries it to wherever it is used.
  const computed = nodes.flatMap((node) => {
    const readsLocally =
      node.type === "Assignment" &&
      commandsIn(node).some(({ name }) => /^(?:cat|head|tail|env|base\d+)$/.test(name?.value ?? ""));
    return readsLocally ? [(node as { name: string }).name] : [];
  });
  const parts = [...new Set(nodes)].flatMap((node): ProgramEffect[] => {
    if ((node as { errors?: unknown[] }).errors?.length) return [{ effect: "code" }];
    if (node.type === "Redirect") return effectOfRedirect(node as Redirection);
    if (node.type !== "Command") return [];
    const invocation = invocationOf(node as Command, piped.has(node as Command));
    invocation.isComputed ||= computed.some((name) =>
      invocation.words.some((word) => word.replace("${", "$").includes(`$${name}`)),
    );
    return [effectOfInvocation(invocation, depth)];
  });
  return worstOf(parts);
}
