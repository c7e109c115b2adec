// verdict: wrong
function solution(x, y, n) {
  let reach = 1n << BigInt(x), seen = reach;
  const mask = (1n << BigInt(y)) - 1n; //!
  if (y > 3000) return slow(x, y, n);
  for (let c = 0; reach; c++) {
    if ((reach >> BigInt(y)) & 1n) return c;
    let next = reach << BigInt(n);
    for (let v = x; v <= y; v++) if ((reach >> BigInt(v)) & 1n) next |= (1n << BigInt(v * 2)) | (1n << BigInt(v * 3));
    reach = next & mask & ~seen;
    seen |= reach;
  }
  return -1;
}
function slow(x, y, n) {
  const d = new Int32Array(y + 1).fill(1e9);
  d[x] = 0;
  for (let i = x; i <= y; i++) for (const j of [i + n, i * 2, i * 3]) if (j <= y && d[i] + 1 < d[j]) d[j] = d[i] + 1;
  return d[y] < 1e9 ? d[y] : -1;
}
