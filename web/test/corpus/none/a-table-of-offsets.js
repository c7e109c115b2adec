// verdict: wrong
// approach: table
function solution(x, y, n) {
  const table = new Array(y - x + 1).fill(0);
  table[0] = 1;
  for (let k = 0; k < table.length; k++) {
    if (!table[k]) continue;
    [k + n, k + k + x, 3 * k + x].forEach((j) => { //!
      if (j < table.length && (!table[j] || table[j] > table[k] + 1)) table[j] = table[k] + 1;
    });
  }
  return table[y - x] - 1;
}
