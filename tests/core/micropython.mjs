// Runs a Python script on the browser's interpreter: node micropython.mjs SCRIPT [DATA...]
import fs from "node:fs";
import path from "node:path";
import { loadMicroPython } from "../../src/five_dice/site/runtime/micropython.mjs";

const [script, ...data] = process.argv.slice(2);
const core = new URL("../../src/five_dice/core/", import.meta.url);
const python = await loadMicroPython();
for (const name of fs.readdirSync(core, { recursive: true })) {
  if (!name.endsWith(".py")) continue;
  python.FS.mkdirTree(path.dirname(`/lib/five_dice/core/${name}`));
  python.FS.writeFile(`/lib/five_dice/core/${name}`, fs.readFileSync(new URL(name, core)));
}
python.FS.mkdirTree("/lib/tests");
python.FS.writeFile(
  "/lib/tests/harness.py",
  fs.readFileSync(new URL("../harness.py", import.meta.url)),
);
for (const file of data) python.FS.writeFile(path.basename(file), fs.readFileSync(file));
try {
  python.runPython(fs.readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
