// verdict: undecided
function solution(x, y, n) {
  const seen = new Uint8Array(y + 1);
  let level = Int32Array.of(y);
  for (let count = 0; level.length; count++) {
    const next = new Int32Array(10000); // a level from y back to x stays small
    let size = 0;
    for (const v of level) {
      if (v === x) return count;
      for (const w of [v - n, v / 2, v / 3])
        if (Number.isInteger(w) && w >= x && !seen[w]) { seen[w] = 1; next[size++] = w; }
    }
    level = next.subarray(0, size);
  }
  return -1;
}
