export { type ConnectOptions, connectGuard } from "./connect-guard.js";
export { isOwnPage } from "./sender.js";
export { serveGuard } from "./serve-guard.js";
