// Writes the bundle into the package, and beside it the licence of each package that is in it.
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const folder = "../../vrd_rules/playground/page/codemirror";
const banner = { js: "// CodeMirror 6, bundled by tools/editor. Its licences are in licences.txt." };
const { metafile } = buildSync({
  entryPoints: ["entry.js"], outfile: `${folder}/codemirror.js`, bundle: true, minify: true, format: "esm", metafile: true, banner,
});
const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
const licences = [...packages].sort().map((path) => {
  const { name, version } = JSON.parse(readFileSync(`${path}/package.json`));
  return `== ${name} ${version}\n\n${readFileSync(`${path}/LICENSE`, "utf8").trim()}\n`;
});
writeFileSync(`${folder}/licences.txt`, licences.join("\n"));
