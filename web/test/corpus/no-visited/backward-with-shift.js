// verdict: slow
// approach: queue
// cause: no-visited 6
function solution(x, y, n) {
  const queue = [[y, 0]];
  while (queue.length) {
    const [now, count] = queue.shift();
    if (now === x) return count;
    if (now % 2 === 0 && now / 2 >= x) queue.push([now / 2, count + 1]); //!
    if (now % 3 === 0 && now / 3 >= x) queue.push([now / 3, count + 1]); //!
    if (now - n >= x) queue.push([now - n, count + 1]);
  }
  return -1;
}
