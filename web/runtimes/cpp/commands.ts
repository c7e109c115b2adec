import type { Tree } from "@yowasp/clang";

const CHECKS = "array-bounds,signed-integer-overflow,integer-divide-by-zero,null,return";
/** These tell of a size that needs more than 32 bits, and let the program go on. */
const WRAPS = "unsigned-integer-overflow,unsigned-shift-base,shift-exponent";

/** Straight to the compiler proper, since each run of the driver costs as much as a small compile. */
export const COMPILE = `clang -cc1 -triple wasm32-unknown-wasip1 -x c++ -std=gnu++20 -fgnuc-version=4.2.1 -O1
  -mrelocation-model static -mconstructor-aliases -fvisibility=hidden -disable-free -discard-value-names
  -debug-info-kind=line-tables-only -dwarf-version=4 -ferror-limit 200 -fno-caret-diagnostics
  -disable-llvm-verifier -fcxx-exceptions -fexceptions -fignore-exceptions -fsanitize=${CHECKS},${WRAPS}
  -fsanitize-recover=${WRAPS} -fsanitize-ignorelist=/minops/unchecked.txt
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
  -resource-dir /usr -internal-isystem /minops -internal-isystem /usr/include/c++/v1
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1`.split(/\s+/);

/** The stack goes first, so that its overflow traps, and has room for local arrays of a million cells. */
export const LINK = `wasm-ld -m wasm32 --entry _initialize --import-undefined --stack-first -z stack-size=67108864
  --max-memory=1073741824 -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-reactor.o -lc++ -lc++abi -lc
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`.split(/\s+/);

export function treeOf(files: [path: string, content: Uint8Array][]): Tree {
  const tree: Tree = {};
  for (const [path, content] of files) {
    const folders = path.split("/");
    const name = folders.pop() as string;
    let folder = tree;
    for (const inner of folders) {
      folder[inner] ??= {};
      folder = folder[inner] as Tree;
    }
    folder[name] = content;
  }
  return tree;
}
