// verdict: slow
// approach: queue
// cause: no-visited 10
#include <set>
using namespace std;
int solution(int x, int y, int n) {
    set<int> level = {x}, coming;
    auto offer = [&](int v) { if (v <= y) coming.insert(v); };
    for (int count = 0; !level.empty(); count++) {
        if (level.count(y)) return count;
        for (int v : level) {
            offer(v + n);
            offer(v * 2); //!
            offer(v * 3); //!
        }
        level.swap(coming);
        coming.clear();
    }
    return -1;
}
