/** Names that any example in the docs may use without declaring them. */

declare const guard: import("umbra-guard").Guard;
declare const session: import("umbra-guard").Session;
declare const action: import("umbra-guard").Action;
declare const verdict: import("umbra-guard").Verdict;
declare const tools: import("umbra-guard").Tool[];
declare const task: string;
declare const answer: string;
declare function run(action: import("umbra-guard").Action): Promise<unknown>;
declare function askUser(question: string): Promise<boolean>;
