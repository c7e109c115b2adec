// Asks clang++ which standard headers give each name, and writes the tables of checker/languages/cpp/names/.
// Run it on Linux, where clang++ has GCC's library as on the judge: node --import tsx web/tools/library-names.ts

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { COLUMNS } from "./lint/width.ts";
import { root } from "./project.ts";

const words = (text: string): string[] => text.trim().split(/\s+/);

const HEADERS = words(`algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstddef
  cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream istream iterator limits
  list map memory numeric optional ostream queue random regex set sstream stack stdexcept string string_view tuple
  unordered_map unordered_set utility valarray variant vector assert.h ctype.h float.h inttypes.h limits.h malloc.h
  math.h memory.h stddef.h stdint.h stdio.h stdlib.h string.h time.h unistd.h`);

/** By their own header: names, and a use of one. There, # is the name, i an int, p a pointer and f a function. */
const USES: Record<string, Record<string, string>> = {
  algorithm: {
    "min max minmax": "#(i, i)",
    "min({})": "min({i, i})",
    clamp: "#(i, i, i)",
    "sort stable_sort reverse unique min_element max_element next_permutation make_heap push_heap pop_heap": "#(p, p)",
    "fill find count remove lower_bound upper_bound binary_search": "#(p, p, i)",
    "find_if count_if any_of all_of none_of for_each remove_if": "#(p, p, f)",
    fill_n: "#(p, i, i)",
    copy: "#(p, p, p)",
    transform: "#(p, p, p, f)",
  },
  array: { array: "#<int, 2>()" },
  bitset: { bitset: "#<2>()" },
  cassert: { assert: "#(i)" },
  cfloat: { "DBL_MAX FLT_MAX": "#" },
  climits: { "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX LLONG_MAX LLONG_MIN ULLONG_MAX SHRT_MAX": "#" },
  cmath: { "sqrt floor ceil round log log2 log10 fabs exp": "#(i)", "pow fmin fmax fmod": "#(i, i)", INFINITY: "#" },
  cstdint: {
    "INT32_MAX UINT32_MAX INT64_MAX SIZE_MAX": "#",
    "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t": "#()",
  },
  cstdio: { "printf puts": '#("")' },
  cstdlib: {
    "abs malloc exit": "#(i)",
    calloc: "#(i, i)",
    realloc: "#(p, i)",
    free: "#(p)",
    "rand size_t": "#()",
    NULL: "#",
  },
  cstring: { memset: "#(p, i, i)", "memcpy memmove": "#(p, p, i)" },
  deque: { deque: "#<int>()" },
  functional: { function: "#<void()>()", "greater less": "#<int>()" },
  iostream: { "cout cerr cin": "#" },
  limits: { numeric_limits: "#<int>()" },
  list: { list: "#<int>()" },
  map: { "map multimap": "#<int, int>()" },
  memory: { "unique_ptr shared_ptr make_unique make_shared": "#<int>()" },
  numeric: { "gcd lcm": "#(i, i)", "accumulate iota": "#(p, p, i)" },
  optional: { optional: "#<int>()" },
  queue: { "queue priority_queue": "#<int>()" },
  set: { "set multiset": "#<int>()" },
  sstream: { stringstream: "#()" },
  stack: { stack: "#<int>()" },
  string: { string: "#()", to_string: "#(i)" },
  tuple: { tuple: "#<int>()", "make_tuple tie": "#(i, i)" },
  unordered_map: { unordered_map: "#<int, int>()" },
  unordered_set: { unordered_set: "#<int>()" },
  utility: { pair: "#<int, int>()", "make_pair swap": "#(i, i)", move: "#(i)" },
  vector: { vector: "#<int>()" },
};

const PROBES = Object.entries(USES).flatMap(([header, uses]) =>
  Object.entries(uses).flatMap(([names, use]) =>
    words(names).map((name) => ({ name, header, use: use.replace("#", name) })),
  ),
);

/** What else a learner might call a global variable. */
const GLOBALS = [
  ...PROBES.map(({ name }) => name).filter((name) => /^(?!assert)[a-z]\w*$/.test(name)),
  ...words(`advance any apply arg begin byte clock data dec distance div empty end ends equal exchange fixed forward
    gamma generate get hash hex ignore index j0 j1 left link merge minus next norm partition pipe plus prev random
    rank read reduce ref remainder replace right rotate sample search signal size span system time variant visit
    write ws y0 y1`),
];

/** For each line, whether it compiles after that header under both of the judge's standards. */
function compiling(header: string, lines: string[]): boolean[] {
  const input = `#include <${header}>\nnamespace std {}\nusing namespace std;\n#line 1\n${lines.join("\n")}`;
  const errors = ["c++17", "c++20"].map((standard) => {
    const flags = words(`-std=${standard} -fsyntax-only -w -ferror-limit=0 -fno-spell-checking -xc++ -`);
    const { stderr, error } = spawnSync("clang++", flags, { input, encoding: "utf8" });
    if (error) throw error;
    return stderr;
  });
  return lines.map((_, i) => !new RegExp(`<stdin>:${i + 1}:\\d+: error`).test(errors.join()));
}

function writeTable(file: string, rows: [name: string, headers: string[]][]): void {
  const names = new Map<string, string[]>();
  for (const [name, headers] of rows) names.set(headers.join(" "), [...(names.get(headers.join(" ")) ?? []), name]);
  const wrapped = (text: string): string => text.replace(new RegExp(`(.{1,${COLUMNS}})(?: |$)`, "g"), "$1\n");
  const paragraphs = [...names].map(([headers, own]) => wrapped(own.join(" ")) + wrapped(`<- ${headers}`));
  writeFileSync(join(root, "web/src/checker/languages/cpp/names", file), paragraphs.join("\n"));
}

const uses = PROBES.map(({ use }, k) => `void use${k}(int i, int* p, int (*f)(int)) { ${use}; }`);
const usable = HEADERS.map((header) => compiling(header, uses));
writeTable(
  "usable.txt",
  PROBES.map(({ name, header }, k) => [
    name,
    [header, ...HEADERS.filter((other, h) => other !== header && usable[h][k])],
  ]),
);

const globals = GLOBALS.map((name, k) => `int ${name}; int use${k}() { return ${name} + 1; }`);
const free = HEADERS.map((header) => compiling(header, globals));
writeTable(
  "taken.txt",
  GLOBALS.map((name, k) => [name, HEADERS.filter((_, h) => !free[h][k])]),
);
