import path from "node:path";
import { build, type Plugin } from "vite";
import { checks } from "./bundler.ts";
import { root } from "./files.ts";

const name = "virtual:offline-page";
const id = `\0${name}`;

/** Opens the link that the export puts in `<base>`, unless the file's own address has one. */
const head = `<base><script>
  location.hash || location.replace(location.href.replace("#", "") + new URL(document.baseURI).hash);
</script>`;

const embedOnly: Plugin = {
  name: "gridprobe:embed-only",
  enforce: "pre",
  // An embed never opens the parts that load on demand.
  resolveId: (source) =>
    /\/(editor|gallery|ideas|share|studio)\/index\.ts$/.test(source) ? false : null,
  // The page hands Emscripten the wasm file, so the glue needs no copy of its own.
  transform: (code, file) =>
    file.endsWith("/wasm/playground.js")
      ? code.replace(/new URL\(/g, "$&/* @vite-ignore */")
      : null,
};

/** index.html with all that it loads inlined, since a page on disk may fetch no other file. */
async function buildPage(): Promise<string> {
  const results = await build({
    configFile: false,
    root,
    logLevel: "warn",
    publicDir: false,
    plugins: [embedOnly],
    build: {
      write: false,
      target: "es2022",
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: path.join(root, "index.html"),
        output: { codeSplitting: false },
        checks,
      },
    },
  });
  const files = [results].flat().flatMap((result) => ("output" in result ? result.output : []));
  const text = (extension: string) => {
    const [file, ...others] = files.filter(({ fileName }) => fileName.endsWith(extension));
    if (!file || others.length > 0)
      throw new Error(`The offline page needs one ${extension} file.`);
    return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
  };
  const script = text(".js").replace(/<(?=\/script|!--)/gi, "\\x3C");
  return text(".html")
    .replace(/<link rel="manifest"[^>]*>/, "")
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${text(".css")}</style>`)
    .replace(/<script type="module"[^>]*>/, () => `${head}<script type="module">${script}`);
}

/** Gives web/share/exports/offline.ts its template. As a .txt file, no host adds anything to it. */
export function offline(): Plugin {
  return {
    name: "gridprobe:offline",
    resolveId: (source) => (source === name ? id : null),
    async load(file) {
      if (file !== id) return null;
      const asset = this.emitFile({
        type: "asset",
        name: "offline.txt",
        source: await buildPage(),
      });
      return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
    },
  };
}
