export type * from "../protocol/service.js";
