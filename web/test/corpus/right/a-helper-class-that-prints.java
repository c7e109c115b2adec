// verdict: pass
import java.io.*;
import java.util.*;

class Solution {
    private boolean[] visited;

    class Step implements Comparable<Step> {
        final int value, count;

        Step(int value, int count) {
            this.value = value;
            this.count = count;
        }

        @Override
        public int compareTo(Step other) {
            return Integer.compare(count, other.count);
        }
    }

    public int solution(int x, int y, int n) {
        visited = new boolean[y + 1];
        Queue<Step> queue = new PriorityQueue<>();
        queue.add(new Step(x, 0));
        while (!queue.isEmpty()) {
            Step step = queue.remove();
            if (step.value == y) {
                System.out.printf("%d번 만에 도착%n", step.count);
                return step.count;
            }
            for (int i = 0; i < 3; i++) {
                int next = switch (i) {
                    case 0 -> step.value + n;
                    case 1 -> step.value * 2;
                    default -> step.value * 3;
                };
                if (next > y || visited[next]) continue;
                visited[next] = true;
                queue.add(new Step(next, step.count + 1));
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        StringTokenizer words = new StringTokenizer(new BufferedReader(new InputStreamReader(System.in)).readLine());
        System.out.println(new Solution().solution(Integer.parseInt(words.nextToken()), 40, 5));
    }
}
