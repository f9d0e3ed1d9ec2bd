import path from "node:path";
import { defineConfig } from "vite";
import { runtimes } from "./tools/runtimes/plugin.ts";
import { checks } from "./tools/site/bundler.ts";
import { element } from "./tools/site/element.ts";
import { root } from "./tools/site/files.ts";
import { notices } from "./tools/site/notices.ts";
import { offline } from "./tools/site/offline.ts";
import { serviceWorker } from "./tools/site/service-worker.ts";
import { tutorialPages, tutorials } from "./tools/site/tutorials.ts";

const { collect, emit } = notices();
const pages = tutorialPages();

export default defineConfig({
  base: "./",
  appType: "mpa",
  publicDir: false,
  plugins: [element(), offline(), runtimes(), tutorials(pages), collect(), emit, serviceWorker()],
  worker: { format: "es", plugins: () => [collect()], rolldownOptions: { checks } },
  build: {
    target: "es2022",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000, // The editor is large, and is fetched only on first use.
    rolldownOptions: {
      input: [path.join(root, "index.html"), ...pages.keys()],
      checks,
    },
  },
});
