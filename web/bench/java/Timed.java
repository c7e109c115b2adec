import java.util.*;

/** Times one call on 1, 1000000, 1 as its class loads, and says so in the only way that a check reports: a crash. */
class Solution {
    static {
        long started = System.nanoTime();
        int count = __METHOD__(1, 1_000_000, 1);
        if (count == 19) throw new Error("took " + (System.nanoTime() - started));
    }

    static int table(int x, int y, int n) {
        int[] counts = new int[y + 1];
        Arrays.fill(counts, y);
        counts[x] = 0;
        for (int i = x; i <= y; i++) {
            if (i + n <= y) counts[i + n] = Math.min(counts[i + n], counts[i] + 1);
            if (i * 2 <= y) counts[i * 2] = Math.min(counts[i * 2], counts[i] + 1);
            if (i * 3 <= y) counts[i * 3] = Math.min(counts[i * 3], counts[i] + 1);
        }
        return counts[y] == y ? -1 : counts[y];
    }

    static int linkedList(int x, int y, int n) {
        boolean[] seen = new boolean[y + 1];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {x, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[0] == y) return now[1];
            for (int next : new int[] {now[0] + n, now[0] * 2, now[0] * 3}) {
                if (next > y || seen[next]) continue;
                seen[next] = true;
                queue.add(new int[] {next, now[1] + 1});
            }
        }
        return -1;
    }

    static int hashSet(int x, int y, int n) {
        Set<Integer> seen = new HashSet<>();
        Queue<Integer> queue = new ArrayDeque<>(List.of(x));
        for (int count = 0; !queue.isEmpty(); count++) {
            for (int left = queue.size(); left > 0; left--) {
                int value = queue.poll();
                if (value == y) return count;
                for (int next : new int[] {value + n, value * 2, value * 3})
                    if (next <= y && seen.add(next)) queue.add(next);
            }
        }
        return -1;
    }

    public int solution(int x, int y, int n) { return 0; }

    public static void main(String[] arguments) {}
}
