import java.util.*;
import java.util.function.*;

/** Places where javac refuses to read a variable, or to take another statement. A trace must get past them all. */
class Solution {
    int own = 1;
    static int shared = 2;

    static class Node {
        final int value;
        Node(int value) { super(); this.value = value; }
    }

    static int twice(Node node, Solution other) {
        int own = other.own + node.value;
        return own * 2 + later;
    }

    public int solution(int x, int y, int n) {
        int unset, either;
        if (x > y) either = 1;
        else { either = 2; }
        if (x > n) unset = 3;
        int changing = x;
        changing++;
        Integer boxed = x + n;
        boxed += n;
        byte small = 1;
        small *= 2;
        IntUnaryOperator step = value -> {
            int next = value + n + new Node(0).value;
            return next + shared;
        };
        switch (either) {
            case 1:
                int inCase = 4;
                break;
            default:
                x += 0;
                inCase = 5;
        }
        int chosen = switch (either) {
            case 1 -> x * 2;
            default -> { yield x * 3; }
        };
        var order = new Comparator<int[]>() {
            int calls = 0;
            public int compare(int[] a, int[] b) { return a[0] - b[0] + calls; }
        };
        List<int[]> pairs = new ArrayList<>(List.of(new int[] {x + n, 1}, new int[] {x * 2, 1}));
        pairs.sort(order);
        Map<String, Character> letters = new TreeMap<>(Map.of("가", 'a'));
        Node node = new Node(step.applyAsInt(chosen));
        do changing--; while (changing > 0);
        outer:
        while (true) {
            for (;;) if (boxed == null || letters.isEmpty()) continue outer; else return twice(node, this) + own;
        }
    }

    static int later = 3;
}
