// verdict: wrong
// approach: depth-first
// finding: missed-move
// cause: first-arrival 8
#include <stack>
#include <vector>
using namespace std;
struct Node { int value, depth; };

int solution(int x, int y, int n) {
    vector<char> seen(y + 1);
    stack<Node> open; //!
    open.push({x, 0});
    while (!open.empty()) {
        Node node = open.top(); //!
        open.pop(); //!
        if (node.value == y) return node.depth;
        for (int w : {node.value + n, node.value * 2, node.value * 3})
            if (w <= y && !seen[w]) { seen[w] = 1; open.push({w, node.depth + 1}); }
    }
    return -1;
}
