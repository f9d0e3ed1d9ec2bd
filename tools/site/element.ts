import { readFileSync } from "node:fs";
import path from "node:path";
import { build, type Plugin } from "vite";
import { checks } from "./bundler.ts";
import { root } from "./files.ts";

const entry = path.join(root, "web/embed/grid-probe.ts");
const types = path.join(root, "web/embed/types.d.ts");

/**
 * Adds grid-probe.js and its types to the site. Other people's pages load it, so it keeps its name
 * from release to release, shares no chunk with the site, and is a classic script, which needs no
 * CORS headers.
 */
export function element(): Plugin {
  return {
    name: "gridprobe:element",
    async generateBundle() {
      const results = await build({
        configFile: false,
        logLevel: "warn",
        build: {
          write: false,
          lib: { entry, name: "GridProbe", formats: ["iife"] },
          rolldownOptions: { checks },
        },
      });
      const [result] = [results].flat();
      if (!result || !("output" in result)) this.error("The element's build gave no script.");
      this.emitFile({ type: "asset", fileName: "grid-probe.js", source: result.output[0].code });
      this.emitFile({ type: "asset", fileName: "grid-probe.d.ts", source: readFileSync(types) });
    },
  };
}
