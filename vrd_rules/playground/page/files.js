// Files that come into the page and go out of it.
import { byId, element } from "./dom.js";

const MOST_PHOTO_BYTES = 40 << 20, MOST_RULE_BYTES = 2 << 20;

export const isRuleFile = (file) => /\.(ya?ml|txt)$/i.test(file.name);

export function download(name, ...content) {
  const link = element("a", { href: URL.createObjectURL(new Blob(content)), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Read at once, because a file's handle fails once the file is moved or changed.
export async function contentOf(file) {
  const limit = isRuleFile(file) ? MOST_RULE_BYTES : MOST_PHOTO_BYTES;
  if (file.size > limit) throw new Error(`${file.name}: larger than the limit of ${limit >> 20} MiB`);
  return new Blob([await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name}: cannot be read as a file`);
  })]);
}

// A browser's reader honours byte order marks.
export const textOf = (blob) => new Promise((resolve) => {
  Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result) }).readAsText(blob);
});

async function filesIn(entry) {
  if (entry.isFile) return [await new Promise((...outcomes) => entry.file(...outcomes))];
  const reader = entry.createReader(), entries = [];
  for (let more; (more = await new Promise((...outcomes) => reader.readEntries(...outcomes))).length;) entries.push(...more);
  const visible = entries.filter(({ name }) => !name.startsWith(".")).sort((a, b) => a.name.localeCompare(b.name));
  const files = (await Promise.all(visible.map(filesIn))).flat();
  return files.filter((file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name));
}

// `open` gets a promise of the files; a dropped folder stands for the photos in it.
export function watchFiles(open) {
  byId("open").onclick = () => byId("file").click();
  byId("file").onchange = ({ target }) => {
    open([...target.files]);
    target.value = "";
  };
  document.ondragover = (event) => event.preventDefault();
  document.addEventListener("drop", (event) => {
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    if (!items.length) return;
    event.preventDefault();
    event.stopPropagation();  // the editor would paste the file into the text
    const parts = items.map((item) => item.webkitGetAsEntry()?.isDirectory ? filesIn(item.webkitGetAsEntry()) : [item.getAsFile()]);
    open(Promise.all(parts).then((lists) => lists.flat()));
  }, true);
}
