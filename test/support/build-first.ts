// Once, before any test file starts, so that none reads a file that another is rebuilding.
export { ensureBuilt as setup } from "./built-package.js";
