export { createGuard } from "./client/create-guard.js";
export type * from "./contract.js";
export { GuardError, type GuardErrorCode } from "./errors.js";
