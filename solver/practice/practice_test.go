package practice

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"minops/solver"
	"minops/solver/search"
)

var add, double, triple = Move{solver.Add, 1}, Move{solver.Double, 1}, Move{solver.Triple, 1}

func ExampleJudge() {
	moves, _ := ParsePath("10 → 15 → 30 → 35 → 40", 10, 5)
	review, _ := Judge(10, 40, 5, moves)
	fmt.Println(review.Used, review.Best, review.Steps[review.FirstLoss], review.Nearest)
	// Output: 4 2 {add 1 10 15} [{double 1 10 20} {double 1 20 40}]
}

func TestParsePath(t *testing.T) {
	want := []Move{add, double, add, add}
	for _, text := range []string{"10 → 15 → 30 → 35 → 40", "10->15->30->35->40", "10 15 30 35 40", "[10,15,30,35,40]", "10, 15, 30, 35, 40", "+5 x2 +5 +5",
		"+n*2+n+n", "+5, ×2, +5, +5", "＋５\u00a0Ｘ２ +5 +5", "10 +5 → 15 ×2 → 30 +5 → 35 +5 → 40", "10 + 5 = 15\r\n15 × 2 = 30\r\n30 + 5 = 35\r\n35 + 5 = 40"} {
		if got, err := ParsePath(text, 10, 5); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"+5 (1,000 times) x3", "10 +5 (1,000번) → 5,010 ×3 → 15,030", "+n(1e3)*3"} {
		if got, err := ParsePath(text, 10, 5); !slices.Equal(got, []Move{{solver.Add, 1000}, triple}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestBadPathsNameTheStep(t *testing.T) {
	for text, want := range map[string]string{
		" ": "empty []", "15 → 30": "wrong-start [10]", "10 → 15 → 25": "illegal-step [2 15 → 25]", "10 10": "illegal-step [1 10 → 10]",
		"+5 x4": "illegal-step [2 ×4]", "+4": "illegal-step [1 +4]", "+": "illegal-step [1 +]", "x2 -5": "illegal-step [2 -5]", "+5 (0)": "illegal-step [1 +5 (0)]",
		"x2 (3)": "illegal-step [2 (]", "+5 16": "wrong-value [1 15 16]", "+5 (1e18)": "too-far [1]", strings.Repeat("x3", 40): "too-far [37]", strings.Repeat("+5", 10001): "too-long []",
	} {
		_, err := ParsePath(text, 10, 5)
		if e, ok := errors.AsType[*solver.InputError](err); !ok || fmt.Sprint(e.Code, " ", e.Details) != want {
			t.Errorf("%.40q: got %#v, want %s", text, err, want)
		}
	}
}

func distance(x, y, n int64) int64 {
	result, _ := search.Run(search.NewRequest("bfs", x, y, n))
	return result.Answer
}

func TestEveryShortWalkAgainstBFS(t *testing.T) {
	const x, y, n = 2, 47, 3
	best := distance(x, y, n)
	var walk func(moves []Move, value int64, firstLoss int)
	walk = func(moves []Move, value int64, firstLoss int) {
		extra := int64(-1)
		if rest := distance(value, y, n); rest >= 0 {
			extra = int64(len(moves)) + rest - best
		}
		if extra != 0 && firstLoss < 0 {
			firstLoss = len(moves) - 1
		}
		r, err := Judge(x, y, n, moves)
		if err != nil || r.Value != value || r.Ended != (value >= y) || r.Extra != extra || r.FirstLoss != firstLoss || (r.Hint != nil) != (extra >= 0 && value != y) {
			t.Fatalf("%v: got %+v, %v", moves, r, err)
		}
		if r.Hint != nil && distance(r.Hint.To, y, n)+r.Hint.Times != distance(value, y, n) {
			t.Fatalf("%v: the hint %v is not best", moves, r.Hint)
		}
		ops := int64(0)
		for _, step := range r.Nearest {
			ops += step.Times
		}
		if ops != best || r.Nearest[len(r.Nearest)-1].To != y {
			t.Fatalf("%v: %v is no shortest path", moves, r.Nearest)
		}
		for op, next := range []int64{value + n, value * 2, value * 3} {
			if len(moves) < 6 {
				walk(append(moves, Move{solver.Op(op), 1}), next, firstLoss)
			}
		}
	}
	walk(nil, x, -1)
}

func TestARunIsSplitWhereItLosesTheOptimum(t *testing.T) {
	r, _ := Judge(400001, 1e6, 1, []Move{{solver.Add, 599999}})
	if got := fmt.Sprint(r.Steps, r.FirstLoss, r.Nearest); got != "[{add 99999 400001 500000} {add 500000 500000 1000000}] 1 [{add 99999 400001 500000} {double 1 500000 1000000}]" {
		t.Error(got)
	}
}

func TestJudgeRefusals(t *testing.T) {
	for _, moves := range [][]Move{{{solver.Add, 0}}, {{solver.Double, 2}}, {{9, 1}}, {{solver.Add, solver.Max}}, slices.Repeat([]Move{add}, 1001)} {
		if _, err := Judge(10, 40, 5, moves); err == nil {
			t.Errorf("%v was accepted", moves[0])
		}
	}
	if _, err := Judge(2, 5, 4, nil); err == nil {
		t.Error("an unreachable y was accepted")
	}
}

func TestPuzzles(t *testing.T) {
	for level := 1; level <= 3; level++ {
		distinct := map[[3]int64]bool{}
		for seed := range uint64(100) {
			x, y, n, _ := Puzzle(level, seed)
			distinct[[3]int64{x, y, n}] = true
			greedy, _ := search.Run(search.NewRequest("greedy", x, y, n))
			if ops := distance(x, y, n); ops < int64(2*level) || n >= y || level == 3 && greedy.Answer == ops {
				t.Errorf("level %d: %d, %d, %d takes %d, greedy %d", level, x, y, n, ops, greedy.Answer)
			}
		}
		if len(distinct) < 80 {
			t.Errorf("level %d: only %d puzzles", level, len(distinct))
		}
	}
	if _, _, _, err := Puzzle(4, 0); err == nil {
		t.Error("level 4 was accepted")
	}
}

func FuzzParsePath(f *testing.F) {
	f.Add("10 → 15 → 30")
	f.Add("+5 (3번) x2 *3")
	f.Fuzz(func(t *testing.T, text string) {
		moves, err := ParsePath(text, 10, 5)
		if err != nil || len(moves) > maxMoves {
			return
		}
		r, err := Judge(10, 1000, 5, moves)
		if err != nil || r.Value < 10 || r.Extra < -1 {
			t.Fatalf("%q: %+v, %v", text, r, err)
		}
	})
}
