// Run by Node in the build's scratch folder, with the path of rehearsal.py.
// @ts-nocheck Node's types are not installed.

import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide/pyodide.mjs";

try {
  // Code that does not know its columns is much smaller. A fixed seed makes the same bytes each time.
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/scratch", ".");
  pyodide.runPython(readFileSync(process.argv[2], "utf8"));
  await pyodide.runPythonAsync("await rehearse()");
} catch (error) {
  console.error(error.message); // Node itself would print all of Pyodide's one line of code.
  process.exit(1);
}
