// Makes dist. npm runs this when it installs in this folder, packs it, or installs it into another project.

import { execSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";

// What a command prints must not mix with the name that `npm pack` prints.
const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });

// npm installs this package's own dependencies only in the first case.
if (!existsSync("node_modules/typescript")) {
  run("npm install --prefix . --include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund");
}
rmSync("dist", { recursive: true, force: true });
run("tsc");
