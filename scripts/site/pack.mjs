// Runs pack.py under Pyodide, whose Python alone can write its bytecode: node pack.mjs

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/build", process.cwd());
try {
  python.runPython(readFileSync("pack.py", "utf8"));
} catch (error) {
  console.error(error.message); // Node would print the whole of Pyodide's source first
  process.exit(1);
}
