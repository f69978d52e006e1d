// `import source from "./main.ts?script"` gives that module and all it imports, as one classic script for a page.
import { fileURLToPath } from "node:url";
import { type Plugin, rolldown } from "rolldown";

const SUFFIX = "?script";

const installed = (file: string): string => fileURLToPath(new URL(`../node_modules/${file}`, import.meta.url));

export const ALIASES = {
  // The same parser as modules, so that what is unused can be left out.
  yaml: installed("yaml/browser/index.js"),
  // Its build for Node measures text with `canvas` if the user has that, and charts would then differ.
  "vega-canvas": installed("vega-canvas/build/vega-canvas.browser.js"),
};

/** The libraries inside these scripts need their notices too. */
export const inlinedModules = new Set<string>();

export async function bundleScript(input: string, plugins: Plugin[] = []): Promise<string> {
  const bundle = await rolldown({
    input,
    platform: "browser",
    resolve: { alias: ALIASES },
    plugins: [inlineScript, ...plugins],
    logLevel: "silent",
  });
  const { output } = await bundle.generate({
    format: "iife",
    codeSplitting: false,
    comments: false,
    // Generated code calls the engine's functions by name, and messages quote them.
    keepNames: true,
    minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
  });
  await bundle.close();
  const [chunk] = output;
  for (const id of chunk.moduleIds) inlinedModules.add(id);
  // Either of these would end a <script> element early, or keep it from ending. Both can stand only in a literal.
  return chunk.code.replace(/<(?=\/?script|!--)/gi, "\\x3c");
}

/** For the build and for the test runner alike. */
export const inlineScript: Plugin = {
  name: "inline-script",
  async resolveId(source, importer) {
    if (!source.endsWith(SUFFIX)) return null;
    const file = await this.resolve(source.slice(0, -SUFFIX.length), importer);
    return file && `\0${file.id}${SUFFIX}`;
  },
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const code = await bundleScript(id.slice(1, -SUFFIX.length));
    return { code: `export default ${JSON.stringify(code)};`, moduleType: "js" };
  },
};
