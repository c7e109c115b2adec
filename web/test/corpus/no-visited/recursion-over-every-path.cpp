// verdict: slow
// approach: depth-first
// cause: no-visited 9
#include <algorithm>
using namespace std;
int answer;

void dfs(int now, int target, int add, int depth) {
    if (now == target) answer = min(answer, depth);
    if (now >= target) return;
    dfs(now * 3, target, add, depth + 1); //!
    dfs(now * 2, target, add, depth + 1); //!
    dfs(now + add, target, add, depth + 1);
}

int solution(int x, int y, int n) {
    answer = 1e9;
    dfs(x, y, n, 0);
    return answer == 1e9 ? -1 : answer;
}
