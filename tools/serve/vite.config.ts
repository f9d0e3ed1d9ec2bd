/** Bundles gridprobe-serve with what it imports, so that the npm package needs no other. */
import path from "node:path";
import { defineConfig } from "vite";
import { checks } from "../site/bundler.ts";
import { staging } from "../site/files.ts";

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: path.join(import.meta.dirname, "main.ts"),
    target: "node18",
    outDir: path.join(staging, "bin"),
    license: { fileName: "third-party-notices.md" },
    rolldownOptions: { checks, output: { entryFileNames: "gridprobe-serve.js" } },
  },
});
