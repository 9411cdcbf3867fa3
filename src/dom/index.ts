export type { Answer } from "../checkpoint/options.js";
export { askUser, confirmAction, type DialogOptions } from "./dialog.js";
export { type PageReading, readPage } from "./read-page.js";
export { targetOf } from "./target-of.js";
