/** The empty functions that the judge's editor opens with. */
export const STARTERS = {
  python: "def solution(x, y, n):\n    answer = 0\n    return answer\n",
  cpp:
    "#include <string>\n#include <vector>\n\nusing namespace std;\n\n" +
    "int solution(int x, int y, int n) {\n    int answer = 0;\n    return answer;\n}\n",
  java:
    "class Solution {\n    public int solution(int x, int y, int n) {\n" +
    "        int answer = 0;\n        return answer;\n    }\n}\n",
  javascript: "function solution(x, y, n) {\n    var answer = 0;\n    return answer;\n}\n",
};
