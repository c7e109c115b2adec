/** What `make mutants` plants, by file. `make test` checks that each still has its place. */
export const FAULTS: Record<string, [right: string, wrong: string][]> = {
  "solver/minops.go": [
    ["if x > y {", "if x >= y {"],
    ["x*power*3 <= y", "x*power*3 < y"],
    ["else if lead > 0 {", "else if lead >= 0 {"],
    ["least >= limit", "least >= limit-1"],
    ["a >= 0; a--", "a > 0; a--"],
  ],
  "solver/errors.go": [["y < 1 || y > Max", "y < 1"]],
  "solver/decimal.go": [
    ["b != 0 && a > Max/b", "b != 0 && a*b > Max"],
    ["len(group) != 3", "len(group) > 3"],
    ["first > 3", "first > 4"],
  ],
  "solver/reason.go": [["if value > y {", "if value >= y {"]],
  "solver/solve.go": [
    ["i < next.onward", "i <= next.onward"],
    ["i >= s.PathCount", "i > s.PathCount"],
  ],
  "solver/graph.go": [
    ["min(next.FirstPath, number)", "number"],
    ["append(node.Edges, Edge{Op: op, Times: 1, To: to})", "append([]Edge{{Op: op, Times: 1, To: to}}, node.Edges...)"],
  ],
  "solver/search/machine.go": [
    ["next > s.high", "next >= s.high"],
    ["known.count() <= e.count()", "known.count() < e.count()"],
    ["s.work > s.budget", "s.work >= s.budget"],
    ["s.table[cell] != e {", "false {"],
    ["s.table[e.value()-s.low], s.written = e, e", "s.table[e.value()-s.low] = e"],
  ],
  "solver/search/recursion.go": [
    ["c.size() < s.best.size()", "c.size() > s.best.size()"],
    ["int(ended.op())+1", "int(ended.op())+2"],
  ],
  "solver/search/frontier.go": [
    ["entries[at-1].count() < e.count()", "entries[at-1].count() <= e.count()"],
    ["return e, 1 + moved", "return e, 1"],
    ["d.costs[e.op()] == 0", "d.costs[e.op()] == 1"],
  ],
  "solver/judge/cases.go": [["n < y\n", "n <= y\n"]],
  "solver/judge/shrink.go": [
    ["compare(other, c) >= 0", "compare(other, c) > 1"],
    ["cmp.Compare(a.X, b.X), cmp.Compare(a.N, b.N)", "cmp.Compare(a.N, b.N), cmp.Compare(a.X, b.X)"],
  ],
  "solver/judge/fitting.go": [["leastCases, leastFailures = 200, 3", "leastCases, leastFailures = 2, 1"]],
  "solver/row.go": [["isJudgeInput(second) && !isJudgeInput(first)", "true"]],
  "solver/practice/review.go": [["m.Times <= solver.Max/n", "true"]],
  "web/src/checker/sandbox/serve.ts": [["got === testCase[3]", "got == testCase[3]"]],
  "web/src/checker/sandbox/frame.ts": [["default-src 'none'; ", ""]],
  "web/src/checker/verdict/investigate.ts": [
    ["isTiny ? this.confirmTiny(suspect, isFresh) : this.alone(suspect.testCase)", "suspect"],
    ["if (complete && !undecided)", "if (!undecided)"],
    ["this.timedOut.push(last.testCase);", "if (last) break;"],
  ],
  "web/src/checker/verdict/rounds.ts": [["(await runner.pace())", "1"]],
  "web/src/checker/languages/javascript/own-tests.ts": [["found.some(setsUp) ? [] : found", "found"]],
  "web/src/checker/explain/explain.ts": [["if (!gathered.repeats) this.name", "this.name"]],
  "web/src/checker/explain/causes/cap.ts": [[".every(isFailure)", ".every(Boolean)"]],
  "web/src/checker/explain/fixes/search.ts": [
    ["offer(mutant, report);", "if (report) return { proven: code.source };"],
  ],
  "web/src/checker/program/flow.ts": [["return this.carriers.has(node.variable);", "return true;"]],
  "web/src/checker/program/scopes.ts": [["name.isField && ", "false && "]],
  "web/src/checker/sandbox/recorder.ts": [["this.filled > FILLING.kept && this.filled < FILLING.most", "false"]],
  "solver/judge/replay.go": [['&& byRole != "literal" ', ""]],
  "web/src/checker/explain/causes/bound.ts": [['">=": ">"', '">=": ">="']],
  "web/src/checker/paste/tidy.ts": [
    ["return { source: joined(lines), compact", "return { source: kept(lines), compact"],
  ],
};
