import { createHash } from "node:crypto";

interface Labelled {
  file: string;
  suite: string;
  group: string;
  goal?: string;
  steps: { action: { url?: string } }[];
}

/** All of its errors have been read, so none of it is held out. */
const READ_SUITE = "travel";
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

/** Rules and thresholds are fitted on the other runs alone. A third of tasks and of goals is held out. */
export function isHeldOut(trace: Labelled): boolean {
  if (trace.file.startsWith("written")) return UNSEEN_SUITES.has(trace.suite);
  if (trace.suite === READ_SUITE) return false;
  return isUnseenSite(trace) || inHeldOutThird(trace.group) || (trace.goal ? inHeldOutThird(trace.goal) : false);
}
