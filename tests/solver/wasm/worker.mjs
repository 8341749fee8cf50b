// Runs a script as the page's worker would, with the solver's host as `host`:
// node worker.mjs SCRIPT FOLDER. The folder holds the runtime, sources.json and the made files.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { newKernelMemory } from "../../../src/five_dice/site/static/python/kernel-memory.js";

const [script, folder] = process.argv.slice(2);
const read = (name) => fs.readFileSync(path.join(folder, name));
const files = new Map(fs.readdirSync(folder).map((name) => [name, new Uint8Array(read(name))]));
const kernels = new WebAssembly.Module(
  [...files].find(([name]) => /^(?!micropython).*wasm$/.test(name))[1],
);
const settled = (value) => ({ settled: true, value, trouble: "" });
const host = {
  limit: 500e6,
  kernels: () => settled(kernels),
  newMemory: () => newKernelMemory(kernels, host.limit),
  opening: (name) => settled(files.get(name) ?? null),
  recall: (name) => settled(files.get(name) ?? ""),
  remember: (name, text) => void files.set(name, text),
  keepOpening: (name, ...parts) => void files.set(name, new Uint8Array(Buffer.concat(parts))),
};

const { loadMicroPython } = await import(pathToFileURL(path.join(folder, "micropython.mjs")));
const python = await loadMicroPython();
for (const [name, source] of Object.entries(JSON.parse(read("sources.json")))) {
  python.FS.mkdirTree(path.dirname(`/lib/five_dice/${name}`));
  python.FS.writeFile(`/lib/five_dice/${name}`, source);
}
python.FS.mkdirTree("/lib/tests");
python.FS.writeFile(
  "/lib/tests/harness.py",
  fs.readFileSync(new URL("../../harness.py", import.meta.url)),
);
python.FS.writeFile("input.json", read("input.json"));
python.globals.set("host", host);
try {
  python.runPython(fs.readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
