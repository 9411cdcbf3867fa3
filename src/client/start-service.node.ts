import type { startService as startInProcess } from "./start-service.js";

/**
 * Loads the built start-service.ts from where the package is installed. A server's bundler thus never
 * parts it from the model files, and a page that is only rendered on the server never loads it.
 */
export const startService: typeof startInProcess = async (options) => {
  const url = import.meta.url.replace(/[^/]*$/, "service.js");
  const service = await import(/* @vite-ignore */ /* webpackIgnore: true */ url);
  return service.startService(options);
};
