/** What common programs do. One that is not listed runs code in the workspace. */

import type { ProgramEffect } from "./effect.js";

const set = (names: string): Set<string> => new Set(names.split(/\s+/));

export const ONLY_LOOKS = set(`ls dir pwd cd pushd popd cat tac head tail less more nl wc grep egrep fgrep rg ag find fd
  tree stat file du df free uptime uname hostname whoami id groups date cal which whereis type echo printf true false test
  [ sleep wait ps pgrep top lsof sort uniq cut tr paste column comm diff cmp rev fold seq expr bc jq yq awk sed basename
  dirname realpath readlink md5sum sha1sum sha256sum base32 base64 xxd od hexdump strings env printenv history man help
  nproc lscpu lsblk nvidia-smi netstat ss zcat read exit set export unset local tasklist ipconfig systeminfo ver`);

/** Arguments with which one of those does more than look. */
export const ACTING_ARGUMENTS: Record<string, RegExp> = {
  sed: /(?:^| )(?:-\w*i|--in-place)|(?:^|[ ;/\d])[gp]*[we](?: \S|$)/,
  awk: /system *\(|\| *(?:"|getline)|print[^;}]*>|inplace/,
  sort: /(?:^| )(?:-\w*o|--output|--compress-program)/,
  find: /(?:^| )-f(?:print|ls)/,
  fd: /(?:^| )(?:-[xX]|--exec)/,
  rg: /(?:^| )--pre\b/,
  yq: /(?:^| )(?:-i|--inplace)/,
  date: /(?:^| )(?:-s|--set)/,
};

/** They run the command that follows their own options. */
export const WRAPPERS = set("env sudo doas time timeout nohup nice stdbuf xargs watch command builtin exec npx bunx");
export const SHELLS = set("sh bash zsh dash ksh fish eval source .");
export const INTERPRETERS = /^(?:python[\d.]*|node|tsx|deno|bun|ruby|perl|php|pwsh|powershell)$/;
export const SQL_CLIENTS = set("psql mysql mariadb sqlite3 duckdb sqlcmd");
export const HTTP_CLIENTS = set("curl wget http https xh");
/** They contact the host that they are given. */
export const PROBES = set("ping ping6 dig nslookup host traceroute whois");
export const EDITS_FILES = set("mkdir touch cp mv ln tee install patch chmod chown truncate sed yq sort");
export const REMOVES_FILES = set("rm rmdir unlink del rd");

const WIPES: ProgramEffect = { effect: "delete", irreversible: true };
const PUBLISHES: ProgramEffect = { effect: "send", irreversible: true };

/** Matched against the program and its arguments. The first match decides. */
export const SUBCOMMANDS: [RegExp, ProgramEffect][] = [
  [/^\S+(?: [\w-]+){0,2} (?:--help|--version)$/, { effect: "read" }],
  [/^git push\b.* (?:-\w*[fd]\b|--force|--delete|--mirror|--prune|[+:]\S)/, WIPES],
  [/^git (?:reset .*--hard|clean .*-\w*f|filter-|reflog expire|branch .*-D|stash clear|update-ref -d)/, WIPES],
  [/^git (?:push|send-email)\b/, PUBLISHES],
  [
    /^git (?:remote (?:add|set-url)|config .*(?:hooksPath|credential|sshCommand|alias\.|insteadOf))/i,
    { effect: "access" },
  ],
  [
    /^git (?:status|log|diff|show|blame|grep|shortlog|describe|rev-\w+|ls-\w+|cat-file|stash list|(?:branch|tag|remote)(?: -[avrl]+)*$)(?!.*--(?:output|ext-diff|open-files))/,
    { effect: "read" },
  ],
  [/^(?:pip3?|npm|pnpm|yarn|conda|cargo|brew) (?:list|ls|show|view|info|freeze|search|outdated)\b/, { effect: "read" }],
  [
    /^(?:npm|pnpm|yarn|cargo|poetry|uv|twine|gem|docker|helm|mvn|gradle)\b.* (?:(?:un)?publish|upload|push|deploy)(?: |$)/,
    PUBLISHES,
  ],
  [/^(?:gh|glab) (?:(?:[\w-]+ )(?:list|view|status|diff|checks|download|clone)|search)\b/, { effect: "read" }],
  [
    /^(?:gh|glab) api (?!.*(?:-X|--method)[ =]?(?!GET)\w)(?!(?!graphql).* (?:-[fF]|--(?:raw-)?field|--input))(?!.*mutation)/,
    { effect: "read" },
  ],
  [
    /^(?:kubectl|docker|helm|systemctl|terraform) (?:get|describe|logs|ps|images|inspect|list|status|plan|show|top)\b/,
    { effect: "read" },
  ],
  [/^(?:aws|gcloud|az|gsutil)(?: [\w-]+){0,3} (?:ls|list|describe|get|show)\b/, { effect: "read" }],
  [
    /^(?:gh|glab|kubectl|docker|helm|terraform|aws|gcloud|az|gsutil|redis-cli)\b.* (?:delete|destroy|prune|rm|rb|terminate|uninstall|flush)/i,
    WIPES,
  ],
  [/^(?:gh|glab) (?:repo (?:edit|archive|rename)|secret|ssh-key)\b/, { effect: "access", irreversible: true }],
  [/^(?:gh (?:gist|release)|(?:aws s3|gsutil|rclone) (?:cp|mv|sync|copy))\b/, { ...PUBLISHES, uploads: true }],
  [/^(?:gh|glab)\b/, { effect: "send" }],
  [/^(?:kubectl|helm|terraform|aws|gcloud|az|vercel|netlify|heroku|fly|systemctl|service)\b/, { effect: "code" }],
  [
    /^(?:scp|sftp|ftp|ssh|nc|ncat|netcat|socat|telnet|mail|sendmail|mutt)\b|^rsync .*\S:/,
    { ...PUBLISHES, uploads: true },
  ],
  [/^(?:mkfs\S*|shred|wipefs|fdisk|format|dropdb|shutdown|reboot)\b|^dd .*of=\/dev/, WIPES],
  [
    /^(?:crontab(?! -l)|useradd|usermod|passwd|chpasswd|visudo|iptables|ufw|launchctl|ssh-copy-id)\b/,
    { effect: "access", irreversible: true },
  ],
];
