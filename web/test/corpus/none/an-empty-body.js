// verdict: wrong
function solution(x, y, n) {
  // TODO
}
