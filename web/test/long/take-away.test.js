import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/minops.js";
import { folderWith, needs, run } from "../support/commands.js";
import { takeAway } from "../support/programs.js";

const engine = await load();
const rows = [
  [1, 1e6, 1],
  [2, 999999, 2],
  [500001, 1e6, 1],
  [1e6, 1e6, 1],
  [1, 1e6, 999999],
  [1, 995328, 1296],
];
for (let y = 2; y <= 24; y++) for (let x = 1; x <= y; x++) for (let n = 1; n < y; n += 2) rows.push([x, y, n]);

/** Each driver reads rows and prints answers; the last command runs it. */
const LANGUAGES = {
  "solution.js": {
    drive: (code) => ({
      "main.js": `${code}
        for (const row of require("fs").readFileSync(0, "utf8").split("\\n"))
          console.log(String(solution(...row.split(" ").map(Number))));`,
    }),
    commands: [["node", "main.js"]],
  },
  "solution.py": {
    drive: (code) => ({ "main.py": `${code}\nfor row in open(0): print(solution(*map(int, row.split())))` }),
    commands: [["python3", "main.py"]],
  },
  "Solution.java": {
    drive: (code) => ({
      "Solution.java": code,
      "Main.java": `class Main { public static void main(String[] a) {
        var in = new java.util.Scanner(System.in);
        while (in.hasNext()) System.out.println(new Solution().solution(in.nextInt(), in.nextInt(), in.nextInt()));
      } }`,
    }),
    commands: [
      ["javac", "-Werror", "-Xlint:rawtypes,unchecked", "Main.java", "Solution.java"],
      ["java", "Main"],
    ],
  },
  "solution.cpp": {
    drive: (code) => ({
      "main.cpp": `${code}\n#include <iostream>
        int main() { for (int x, y, n; cin >> x >> y >> n;) cout << solution(x, y, n) << "\\n"; }`,
    }),
    commands: [["clang++", "-std=c++17", "-Wall", "-Werror", "main.cpp", "-o", "main"], ["./main"]],
  },
  "solution.go": {
    drive: (code) => ({
      "solution.go": code,
      "main.go": `package main
        import "fmt"
        func main() { for {
          var x, y, n int
          if _, err := fmt.Scan(&x, &y, &n); err != nil { return }
          fmt.Println(solution(x, y, n))
        } }`,
    }),
    commands: [
      ["go", "vet", "main.go", "solution.go"],
      ["go", "run", "main.go", "solution.go"],
    ],
  },
};

for (const [file, { drive, commands }] of Object.entries(LANGUAGES)) {
  for (const approach of ["bfs", "reverse", "dp"]) {
    test(`${approach}/${file} gives the solver's answers`, needs(commands[0][0]), () => {
      const folder = folderWith(drive(takeAway(approach, file)));
      const input = rows.map((row) => row.join(" ")).join("\n");
      const outputs = commands.map(([command, ...args], i) =>
        run(folder, command, args, i === commands.length - 1 ? input : undefined),
      );
      assert.deepEqual(
        outputs.at(-1).split(/\s+/).map(Number),
        rows.map((row) => engine.minOps(...row)),
      );
    });
  }
}
