export { confirmAction } from "./confirm-action.js";
export { type PageReading, readPage } from "./read-page.js";
export { targetOf } from "./target-of.js";
