// Runs the test files that it is given two at a time, in that order, and ends with the failures or,
// where there are none, with the time of each file.

import { relative, resolve } from "node:path";
import { run } from "node:test";
import { spec } from "node:test/reporters";

const files = [...new Set(process.argv.slice(2).map((file) => resolve(file)))];
const times = [];
run({ files, concurrency: 2 })
  .on("test:fail", () => {
    process.exitCode = 1;
  })
  .on("test:complete", ({ name, details }) => {
    if (files.includes(name)) times.push([details.duration_ms / 1000, relative(".", name)]);
  })
  .compose(new spec())
  .on("end", () => {
    if (process.exitCode) return;
    for (const [seconds, file] of times.sort(([a], [b]) => b - a))
      console.log(`${seconds.toFixed(1).padStart(7)} s  ${file}`);
  })
  .pipe(process.stdout);
