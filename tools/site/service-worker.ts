import { createHash } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, type Plugin } from "vite";
import { checks } from "./bundler.ts";
import { findFiles, root } from "./files.ts";

const digest = (bytes: Buffer | string) => createHash("sha256").update(bytes).digest("base64");

function manifest(): string {
  const icon = readFileSync(path.join(root, "web/tutorials/icon.svg"), "utf8");
  return JSON.stringify({
    name: "gridprobe",
    description: "See inside interactive problems",
    start_url: "./",
    display: "standalone",
    background_color: "#f4f5f8",
    icons: [
      {
        src: `data:image/svg+xml,${encodeURIComponent(icon)}`,
        type: "image/svg+xml",
        sizes: "any",
      },
    ],
  });
}

/** All of the site in `folder` but the compilers. */
function releaseIn(folder: string) {
  const stored = findFiles(folder, /(?<!\.bin|\.d\.ts|\/service-worker\.js)$/).filter((file) =>
    statSync(file).isFile(),
  );
  const files = Object.fromEntries(
    stored.map((file) => [path.relative(folder, file), `sha256-${digest(readFileSync(file))}`]),
  );
  return { name: digest(JSON.stringify(files)), files };
}

/** Adds what lets the site be installed, and work with no network. */
export function serviceWorker(): Plugin {
  return {
    name: "gridprobe:service-worker",
    async writeBundle({ dir = "" }) {
      writeFileSync(path.join(dir, "manifest.webmanifest"), manifest());
      await build({
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        define: { release: JSON.stringify(releaseIn(dir)) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: { checks },
          lib: {
            entry: path.join(root, "web/offline/service-worker.ts"),
            name: "worker",
            formats: ["iife"],
            fileName: () => "service-worker.js",
          },
        },
      });
    },
  };
}
