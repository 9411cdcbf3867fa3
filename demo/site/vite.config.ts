import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  worker: { format: "es" },
  server: { fs: { allow: [here("../..")] } },
  build: { rolldownOptions: { input: [here("index.html"), here("benchmark.html")] }, chunkSizeWarningLimit: 8000 },
});
