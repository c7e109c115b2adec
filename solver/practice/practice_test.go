package practice

import (
	"errors"
	"fmt"
	"math/rand/v2"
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
	for _, text := range []string{"10 → 15 → 30 → 35 → 40", "10->15->30->35->40", "10 15 30 35 40",
		"[10,15,30,35,40]", "10, 15, 30, 35, 40", "+5 x2 +5 +5",
		"+n*2+n+n", "+5, ×2, +5, +5", "＋５\u00a0Ｘ２ +5 +5", "10 +5 → 15 ×2 → 30 +5 → 35 +5 → 40",
		"10 + 5 = 15\r\n15 × 2 = 30\r\n30 + 5 = 35\r\n35 + 5 = 40"} {
		if got, err := ParsePath(text, 10, 5); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"+5 (1,000 times) x3", "10 +5 (1,000번) → 5,010 ×3 → 15,030", "+n(1e3)*3"} {
		if got, err := ParsePath(text, 10, 5); err != nil || !slices.Equal(got, []Move{{solver.Add, 1000}, triple}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestEverydayPaths(t *testing.T) {
	for _, text := range []string{"10-20-40", "10 --> 20 --> 40", "10 ➔ 20 ➔ 40", "(10, 20, 40)", "(10,20,40)",
		"['*2', '*2']", `["x2","x2"]`, "10 → 20(×2) → 40(×2)",
		"10 (×2) → 20 (×2) → 40", "(10 × 2) × 2", "2배 2배", "두 배, 두 배", "10 → 20 → 40.", "10 → 20 → 40 (2번)",
		"×2 ×2 (2회)", "10 ×2 (20) ×2 (40)",
		"×2 2번", "x2 (2번)", "×2를 두 번", "x2 twice", "×2 (2 times) → 40", "x*2, x*2", "X *= 2; X *= 2", "2x 2x",
		"x = x * 2\nx = x * 2", "x=10 → 20 → 40", "x: 10 → 20 → y = 40", "10,20,40 (2번)", "10 → 20 → 40 (2 moves)",
		"x2 x2 (2 Steps)", "10 → 20 → 40, 총 2번", "곱하기 2, 곱하기 2 (2단계)", "10x2x2", "10x 2 → 20x 2", "10 x 2 x 2",
		"[10n, 20n, 40n]", "십 → 이십 → 사십"} {
		if got, err := ParsePath(text, 10, 5); err != nil || !slices.Equal(got, []Move{double, double}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, want := range map[string][]Move{
		"+5 ×2번": {{solver.Add, 2}}, "+5 (2번)": {{solver.Add, 2}}, "+5 2회 x3": {{solver.Add, 2}, triple},
		"x2 +5 (2 moves)": {double, add}, "x2 +5 (총 2번)": {double, add}, "x2 +5 2번 만에": {double, add},
		"x2 +5 (2번) → 30": {double, {solver.Add, 2}}, "x2 +5 ×2번": {double, {solver.Add, 2}}, "+5 +5 (2번)": {add, add},
		"+5 +5 (4번)": {add, {solver.Add, 4}}, "2x 3x +5": {double, triple, add},
		"x2 +5 (4번)": {double, {solver.Add, 4}}, "x+5, x+n": {add, add}, "x3 2번 +5": {triple, triple, add},
		"×2 두번": {double, double}, "+5 한번, x3 once": {add, triple}, "+5 여섯 번": {{solver.Add, 6}},
		"+5를 열번 x2": {{solver.Add, 10}, double}, "x2 +5 +5 x3 (총 네 번)": {double, add, add, triple},
		"+5(3)":              {{solver.Add, 3}},
		"10 +5 (15) ×2 (30)": {add, double}, "10 +5 (15) → 85": {{solver.Add, 15}},
	} {
		if got, err := ParsePath(text, 10, 5); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestLabelsAndRemarksAreSkipped(t *testing.T) {
	for _, text := range []string{
		"Step 1: 10+5=15\nStep 2: 15*2=30", "Step 1: +5 Step 2: x2", "1. +5\t2. x2", "1) +5, 2) x2", "(1) +5 (2) x2",
		"1단계: 10 + 5 = 15\n2단계: 15 × 2 = 30", "1번째 +5\n2번째 x2", "1\t+5\n2\tx2", "Step 0: 10\nStep 1: 15\nStep 2: 30",
		"① +5\n② ×2", "- +5\n- x2", "• +5\n• x2", "path = [10, 15, 30]", "경로: 10 → 15 → 30", "배열 [10,15,30]",
		"const myPath = [10, 15, 30];", "경로\t10\t15\t30", "start: 10\n15\nend: 30", "My steps:\n+5\nx2",
		"[1] +5 [2] x2", "#1 +5\n#2 x2", "Step 1: 10 -> 15\nStep 2: 15 -> 30", "10에 5 더하기, 두 배",
		"5 더하기, 2 곱하기", "5를 더하기 2를 곱하기", "10 → 5 더하기 → 15 → 2 곱하기 → 30", "10 더하기 5 곱하기 2", "add 5, double",
		"x = 10, y = 30, n = 5\tFewest operations: 2\t10 +5 → 15 ×2 → 30", "x = 10, y = 30, n = 5\n[10, 15, 30]\nanswer: 2",
		"**최소 연산 2번** (x = 10, y = 30, n = 5)\n\n`10 +5 → 15 ×2 → 30`\n\n[minops](<https://a.example/?x=10&y=30>)",
	} {
		if got, err := ParsePath(text, 10, 5); err != nil || !slices.Equal(got, []Move{add, double}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestABackwardPathIsTurnedRound(t *testing.T) {
	for _, text := range []string{"30 → 15 → 10", "[30, 15, 10]", "30 <- 15 <- 10", "30-15-10", "÷2 −5", "/2, -5",
		"30 ÷2 → 15 −5 → 10", "30 ÷ 2 = 15\n15 − 5 = 10", "30//2=15, 15-5=10", "2로 나누기, 5 빼기", "30 → 15(÷2) → 10(-5)",
		"1. 30 / 2 = 15\n2. 15 - 5 = 10", "path: 30,15,10 (2번)"} {
		if got, err := ParsePath(text, 10, 5); err != nil || !slices.Equal(got, []Move{add, double}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, want := range map[string][]Move{
		"15-5": {triple}, "15-5=10, 10-5=5": {add, add}, "-5 (2번)": {{solver.Add, 2}},
	} {
		if got, err := ParsePath(text, 5, 5); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

// checkQuote fails where a refusal quotes what the text does not hold.
func checkQuote(t *testing.T, text string, err error) {
	e, ok := errors.AsType[*solver.InputError](err)
	if ok && e.Code == "unreadable" && (e.Details[0] == "" || !strings.Contains(text, e.Details[0])) {
		t.Fatalf("%q: the refusal quotes %q", text, e.Details[0])
	}
}

func TestARefusalQuotesOnlyWhatWasTyped(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pieces := append(strings.Fields("10 2 5 ２ ² 1,0 Step TIMES X × ＋ - : , ( ) ? 경로 \u200b İ \xff"), " ", " ", "\n")
	for range 20_000 {
		text := ""
		for range 1 + random.IntN(6) {
			text += pieces[random.IntN(len(pieces))] + []string{"", vocabulary[random.IntN(len(vocabulary)/2)*2]}[random.IntN(2)]
		}
		_, err := ParsePath(text, 10, 5)
		checkQuote(t, text, err)
	}
}

func TestCommasPartValuesOrGroupDigits(t *testing.T) {
	for text, x := range map[string]int64{"100,200,400 (2번)": 100, "[100,200,400]": 100, "100 → 200,400": 100,
		"400,200,100":                 100,
		"100,200 → 200,400 → 400,800": 100_200, "500,1,000,2,000": 500, "1,000,2,000,4,000": 1000} {
		if got, err := ParsePath(text, x, 7); err != nil || !slices.Equal(got, []Move{double, double}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestAPrintedPathReadsBackOrIsRefused(t *testing.T) {
	random, read := rand.New(rand.NewPCG(1, 2)), 0
	// Each is a start and a step. The verbs are the value before, the operation, and the value after.
	forms := [][2]string{{"%d", " → %[3]d"}, {"%d", "-%[3]d"}, {"%d", ", %[3]d"}, {"", " %[2]s"},
		{"%d", " %[2]s → %[3]d"}, {"%d", " → %[3]d(%[2]s)"},
		{"%d", " (%[2]s) → %[3]d"}, {"%d", " %[2]s (%[3]d)"}, {"", "%[1]d %[2]s = %[3]d\n"}, {"", "'%[2]s', "},
		{"x=%d", ",%[3]d"}, {"", "x%[2]s, "}}
	const rounds = 20_000
	for range rounds {
		x, n, form := 1+random.Int64N(12), 1+random.Int64N(12), forms[random.IntN(len(forms))]
		text, values := strings.Replace(form[0], "%d", fmt.Sprint(x), 1), []int64{x}
		for range 1 + random.IntN(5) {
			op, value := random.IntN(3), values[len(values)-1]
			values = append(values, []int64{value + n, value * 2, value * 3}[op])
			text += fmt.Sprintf(form[1], value, []string{fmt.Sprint("+", n), "×2", "×3"}[op], values[len(values)-1])
		}
		text += []string{"", " (%d번)", " (%d moves)"}[max(random.IntN(8)-5, 0)]
		moves, err := ParsePath(strings.Replace(text, "%d", fmt.Sprint(len(values)-1), 1), x, n)
		if err != nil {
			continue
		}
		got := []int64{x}
		for _, move := range moves {
			next, _ := move.apply(got[len(got)-1], n)
			got = append(got, next)
		}
		if read++; !slices.Equal(got, values) {
			t.Fatalf("%q with n = %d was read as %v", text, n, got)
		}
	}
	if read < rounds*95/100 {
		t.Errorf("only %d of %d were read", read, rounds)
	}
}

func TestAPathMayPassThroughY(t *testing.T) {
	for want, moves := range map[int64][]Move{2: {double, double, add}, 6: {{solver.Add, 9}}, -1: {triple, double}} {
		if r, _ := Judge(10, 40, 5, moves); r.AtY != want {
			t.Errorf("%v: at y after %d, want %d", moves, r.AtY, want)
		}
	}
}

func TestBadPathsNameTheStep(t *testing.T) {
	for text, want := range map[string]string{
		" ": "empty []", "15 → 30": "wrong-start [10]", "10 → 15 → 25": "illegal-step [2 15 → 25]",
		"10 10": "illegal-step [1 10 → 10]",
		"+5 x4": "illegal-step [2 ×4]", "+4": "illegal-step [1 +4]", "+": "unreadable [+ 5 10 15 30]",
		"x2 -5": "illegal-step [2 -5]", "+5 (0)": "unreadable [0 5 10 15 30]",
		"10 +5 (15)": "run-or-value [5]", "10 → <b": "unreadable [<b 5 10 15 30]", "x2 x2 (3번)": "wrong-count [2 3]",
		"x2 +5 (2번)": "total-or-repeat [2]", "+5 x2 2 times": "total-or-repeat [2]", "x2 (2 moves)": "wrong-count [1 2]",
		"x2 1e18번": "too-far [58]", "10,20,50": "illegal-step [2 20 → 50]", "10 → 1,500": "illegal-step [1 10 → 1,500]",
		"+5 열두 번": "unreadable [열두 5 10 15 30]", "+5 두세 번": "unreadable [두세 5 10 15 30]",
		"x2 x2번":      "unreadable [x 5 10 15 30]",
		"10 → 15(×2)": "illegal-step [1 10 → 15]", "10 × (2 + 5)": "unreadable [× 5 10 15 30]", "÷4": "illegal-step [1 ÷4]",
		"40 20":    "wrong-end [20 10]",
		"40 20 11": "illegal-step-back [2 20 → 11]", "40 ÷3": "no-way-back [1 40]", "40 ÷2 ×2": "illegal-step-back [2 ×2]",
		"Step 1: 10*2=20\tStep 2: 20*2=41": "wrong-value [2 40 41]", "1. x2\n2. x7": "illegal-step [2 ×7]",
		"x2 Steps x2": "unreadable [Steps 5 10 15 30]", "x2\nagain\nx2": "unreadable [again 5 10 15 30]",
		"10\n20\nforty": "unreadable [forty 5 10 15 30]", "x2 x2\nminus 5": "illegal-step [3 -5]",
		"1 x2 x2": "wrong-start [10]", "백 → 이백": "wrong-start [10]",
		"1\n2\n10\n20": "wrong-start [10]", "x2 ... x2": "unreadable [.. 5 10 15 30]",
		"열두 번 +5": "unreadable [열두 5 10 15 30]", "경로: 10 15 31\nx2": "illegal-step [2 15 → 31]",
		"x2 (3)": "wrong-value [1 20 3]", "+5 16": "wrong-value [1 15 16]", "+5 (1e18)": "too-far [1]",
		strings.Repeat("x3", 40): "too-far [37]", strings.Repeat("+5", 10001): "too-long []",
	} {
		_, err := ParsePath(text, 10, 5)
		if e, ok := errors.AsType[*solver.InputError](err); !ok || fmt.Sprint(e.Code, " ", e.Details) != want {
			t.Errorf("%.40q: got %#v, want %s", text, err, want)
		}
	}
}

func TestARefusedPathComesWithWhatWasRead(t *testing.T) {
	for text, want := range map[string][]Move{
		"15 → 30": nil, "10 +5 (15)": nil, "10 15 31 40": {add}, "x2 x2 (3번)": {double, double}, "x3 +5 ?": {triple, add},
		"+5 (3) 25 99": {{solver.Add, 3}}, "+5 (15) x2 (30) 99": {add, double},
	} {
		if got, err := ParsePath(text, 10, 5); err == nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v and %v, want %v and an error", text, got, err, want)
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
		if err != nil || r.Value != value || r.Ended != (value >= y) || r.Extra != extra || r.FirstLoss != firstLoss ||
			(r.Hint != nil) != (extra >= 0 && value != y) {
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
	got := fmt.Sprint(r.Steps, r.FirstLoss, r.Nearest)
	if got != "[{add 99999 400001 500000} {add 500000 500000 1000000}] 1 "+
		"[{add 99999 400001 500000} {double 1 500000 1000000}]" {
		t.Error(got)
	}
}

func TestJudgeRefusals(t *testing.T) {
	for _, moves := range [][]Move{
		{{solver.Add, 0}}, {{solver.Double, 2}}, {{9, 1}}, {{solver.Add, solver.Max}}, slices.Repeat([]Move{add}, 1001),
	} {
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
		if checkQuote(t, text, err); err != nil || len(moves) > maxMoves {
			return
		}
		r, err := Judge(10, 1000, 5, moves)
		if err != nil || r.Value < 10 || r.Extra < -1 {
			t.Fatalf("%q: %+v, %v", text, r, err)
		}
	})
}
