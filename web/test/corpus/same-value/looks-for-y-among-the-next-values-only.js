// verdict: wrong
// approach: queue
// finding: lost-count 15
// cause: same-value 2
function solution(x, y, n) {
  let now = [x], answer = 0; //!
  const check = new Set();
  while (now.length) {
    answer++;
    const temp = [];
    for (const a of now) {
      for (const b of [a + n, a * 2, a * 3]) {
        if (b === y) return answer;
        if (b < y && !check.has(b)) { check.add(b); temp.push(b); }
      }
    }
    now = temp;
  }
  return -1;
}
