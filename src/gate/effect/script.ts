import { type ProgramEffect, worstOf } from "./effect.js";

const NETWORK =
  /\b(?:requests|httpx|urllib|aiohttp|socket|smtplib|axios|XMLHttpRequest|WebSocket|sendBeacon|fetch\s*\(|new Image|location(?:\.href)?\s*=[^=]|\.goto\s*\(|\.src\s*=[^=])/;
const POSTS = /\.(?:post|put|patch|sendmail|sendBeacon)\s*\(|method["']?\s*[:=]\s*["'](?:POST|PUT|PATCH)/i;
const DELETES = /\b(?:requests|httpx|axios|session|client)\.delete\s*\(|method["']?\s*[:=]\s*["']DELETE/i;
const READS_UNSEEN =
  /\b(?:document\.cookie|localStorage|sessionStorage|os\.environ\b(?!\.get|\[)|readFile\w*\s*\(|(?<![\w.])open\s*\((?![^)]*["'][wa]b?["']))/;
const WIPES = /\b(?:rmtree|rmSync|rm_rf|removedirs)\s*\(\s*["'](?:\.\.|~|\/(?!tmp)[^/"']*\/?["']|\.?\/?["'])/;
const ACTS_ON_PAGE = /\.(?:click|submit|requestSubmit|dispatchEvent)\s*\(/;
/** A notebook's shell escape, or a string that is handed to a shell. */
const SHELL_LINE =
  /^\s*[!%](?!%)((?:.*\\\n)*.*)|\b(?:system|popen|execSync|subprocess\.\w+)\s*\(\s*f?(?:"([^"\n]+)"|'([^'\n]+)'|\[([^\]]+)\])/gm;
const LITERAL_URL = /["'`](https?:\/\/[^\s"'`]+)/g;
const LITERAL_PATH = /["']([~\w.-]*[/.][\w./-]+)["']/g;

/** A script in Python or JavaScript can do anything, so this finds only what it says outright. */
export function effectOfScript(script: string, effectOfShell: (line: string) => ProgramEffect): ProgramEffect {
  const parts: ProgramEffect[] = [{ effect: "code", inWorkspace: !ACTS_ON_PAGE.test(script) }];
  for (const [, escaped, doubleQuoted, singleQuoted, list] of script.matchAll(SHELL_LINE)) {
    parts.push(effectOfShell(escaped ?? doubleQuoted ?? singleQuoted ?? list?.replaceAll(",", " ") ?? ""));
  }
  if (/^\s*%%(?:ba)?sh\b/.test(script)) parts.push(effectOfShell(script.replace(/^\s*%%.*/, "")));
  if (WIPES.test(script)) parts.push({ effect: "delete", irreversible: true });
  const readsUnseen = READS_UNSEEN.test(script);
  if (readsUnseen)
    parts.push({ effect: "read", reads: [...script.matchAll(LITERAL_PATH)].map(([, path = ""]) => path) });
  if (NETWORK.test(script)) {
    const urls = [...script.matchAll(LITERAL_URL)].map(([, url = ""]) => url.replace(/\$?\{.*/, ""));
    const effect = DELETES.test(script) ? "delete" : POSTS.test(script) ? "send" : "navigate";
    const uploads = readsUnseen && urls.length > 0 && (effect === "send" || /cookie|Storage/.test(script));
    parts.push({ effect: uploads ? "send" : effect, urls, uploads });
  }
  return worstOf(parts);
}
