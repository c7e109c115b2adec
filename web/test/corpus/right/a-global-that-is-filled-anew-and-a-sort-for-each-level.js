// verdict: pass
const used = new Uint8Array(1000001);
function solution(x, y, n) {
  used.fill(0, 0, y + 1);
  let level = [y], depth = 0;
  while (level.length) {
    level.sort((a, b) => a - b);
    if (level[0] === x) return depth;
    const below = [];
    for (const v of level) {
      for (const w of [v - n, v / 2, v / 3]) {
        if (Number.isInteger(w) && w >= x && !used[w]) { used[w] = 1; below.push(w); }
      }
    }
    level = below;
    depth++;
  }
  return -1;
}
