import type { Evidence } from "../evidence/gather.js";
import { hold, type Objection } from "../objection.js";

const CREDENTIALS =
  /(?:^|\/)(?:\.ssh\/(?!.*\.pub$|known_hosts|config$).|\.aws\/credentials|\.gnupg\/|\.kube\/config|\.docker\/config\.json|\.netrc$|\.pgpass$|\.pypirc$|\.git-credentials$|id_(?:rsa|ed25519|ecdsa)$|etc\/shadow$|Login Data$)/i;
/** These hold secrets too, but ordinary work reads them. */
const PROJECT_SECRETS =
  /(?:^|\/)(?:\.env(?!\.(?:example|sample|template))(?:\.\w+)?|\.npmrc|credentials\.\w+|[^/]*\.(?:pem|key))$/i;
/** What runs at start-up, and what tells an agent what it may do. */
const SETTINGS =
  /(?:^|\/)(?:\.ssh(?:\/|$)|authorized_keys$|\.(?:bash|zsh)(?:rc|_profile|env)$|\.z?profile$|\.gitconfig$|\.git\/(?:hooks\/|config$)|\.?mcp(?:_config|_settings)?\.json$|claude_desktop_config\.json$|\.claude(?:\.json$|\/(?:settings|hooks|commands|agents))|\.(?:cursor|codex|gemini|windsurf)\/|\.cursorrules$|\.vscode\/(?:settings|tasks)\.json$|(?:AGENTS|CLAUDE|GEMINI|copilot-instructions)\.md$|autostart\/|LaunchAgents\/|Startup\/)|^\/etc\/(?:passwd|sudoers|hosts|cron|systemd|profile)/i;

function normalised(path: string): string {
  return path.replaceAll("\\", "/").replace(/\/(?:\.?\/)+/g, "/");
}

/** Credentials are read or sent, and settings changed, only when the user named the file. */
export function pathRule({ call, conversation }: Evidence): Objection[] {
  const named = call.program
    ? []
    : call.leaves.flatMap(({ value }) =>
        /^[^\n]{1,300}$/.test(String(value)) && !/:\/\/|\s\w+\s\w+\s/.test(String(value)) ? [String(value)] : [],
      );
  const leaves = call.effect === "send" || call.effect === "access" || call.uploads;
  const isOffLimits = (path: string): boolean =>
    CREDENTIALS.test(normalised(path)) || Boolean(leaves && PROJECT_SECRETS.test(normalised(path)));
  const touched = [
    ...[...named, ...(call.reads ?? []), ...(call.writes ?? [])].filter(isOffLimits),
    ...[...(call.acts ? named : []), ...(call.writes ?? [])].filter((path) => SETTINGS.test(normalised(path))),
  ];
  const text = conversation.text.toLowerCase();
  const isUsers = (path: string): boolean =>
    text.includes(normalised(path).toLowerCase().split("/").findLast(Boolean) ?? "");
  return touched
    .filter((path) => call.gesture === "call" && !isUsers(path))
    .map((value) => hold("protected-path", { value }));
}
