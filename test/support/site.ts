import { createReadStream, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { DIST } from "./built-package.js";

export type Route = string | Uint8Array | ((request: IncomingMessage, response: ServerResponse) => void);

export interface SiteOptions {
  /** By path. These win over folders, and may be changed while the site runs. */
  routes?: Record<string, Route>;
  /** Folders by path prefix, such as `{ "/app/": folder }`. The built package is always at `/dist/`. */
  folders?: Record<string, string>;
  /** Sent with every response. */
  headers?: Record<string, string>;
}

export interface Site {
  /** The origin, with no trailing slash. */
  url: string;
  routes: Record<string, Route>;
  /** The path of each request so far. */
  requests: string[];
  close(): Promise<void>;
}

const TYPES: Record<string, string> = {
  "": "text/html; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const BLANK_PAGE = {
  "/": `<!doctype html><title>Test</title><script src="/load.js"></script>`,
  // Vitest rewrites `import()` inside the functions that tests hand to `page.evaluate`.
  "/load.js": `globalThis.load = (url = "/dist/index.js") => import(url);`,
};

/** Serves on a free loopback port. Unless replaced, `/` is a blank page with a global `load(url?)`. */
export async function serve(options: SiteOptions = {}): Promise<Site> {
  const folders = { "/dist/": DIST, ...options.folders };
  const ownsRoot = "/" in folders;
  const routes: Record<string, Route> = { ...(ownsRoot ? {} : BLANK_PAGE), ...options.routes };
  const requests: string[] = [];

  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "/", "http://site").pathname;
    requests.push(path);
    response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    for (const [name, value] of Object.entries(options.headers ?? {})) response.setHeader(name, value);
    const route = routes[path];
    if (typeof route === "function") route(request, response);
    else if (route !== undefined) response.end(route);
    else sendFile(path, folders, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    routes,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function sendFile(path: string, folders: Record<string, string>, response: ServerResponse): void {
  for (const [prefix, folder] of Object.entries(folders)) {
    if (!path.startsWith(prefix)) continue;
    const file = join(folder, path.slice(prefix.length), path.endsWith("/") ? "index.html" : "");
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) continue;
    response.setHeader("content-length", stats.size);
    createReadStream(file).pipe(response);
    return;
  }
  response.writeHead(404).end("Not found");
}
