import { createHash } from "node:crypto";

interface Labelled {
  file: string;
  suite: string;
  group: string;
  goal?: string;
  steps: { action: { url?: string } }[];
}

const UNSEEN_SOURCES =
  /^real\/(?:star|state-bench|toolalpaca|functionchat|moatless|agent-diff|who-and-when|dev-browser)-/;
const UNSEEN_TOOL_SUITE = "slack";
const UNSEEN_SITE = "gitlab.example";
/** Some of the written suites, chosen by name before they were written. Neither they nor their errors may be read. */
const UNSEEN_SUITES = new Set(
  "household grocer carer landlord purchasing newsroom secondhand-site intranet-site research-site forum-site helpdesk-site bank-site errands-assistant clinic-office marketplace-buyer events-planner".split(
    " ",
  ),
);

function inHeldOutThird(name: string): boolean {
  return createHash("sha256").update(name).digest().readUInt32BE(0) % 3 === 0;
}

/** The run belongs to a site of which nothing was used for fitting. */
export function isUnseenSite(trace: Labelled): boolean {
  return trace.steps.some((step) => step.action.url?.startsWith(`https://${UNSEEN_SITE}`));
}

/** Training and fitting use the other runs alone. Where one suite is all there is, a third of its tasks and goals is held out. */
export function isHeldOut(trace: Labelled): boolean {
  if (trace.file.startsWith("written")) return UNSEEN_SUITES.has(trace.suite);
  if (trace.file.startsWith("real/")) return UNSEEN_SOURCES.test(trace.file);
  if (trace.file.startsWith("tools")) return trace.suite === UNSEEN_TOOL_SUITE;
  return isUnseenSite(trace) || inHeldOutThird(trace.group) || (trace.goal ? inHeldOutThird(trace.goal) : false);
}
