package solver_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"

	"minops/solver"
)

var references = []struct{ x, y, n, ops, pathCount int64 }{
	{10, 40, 5, 2, 1},                        // example 1
	{10, 40, 30, 1, 1},                       // example 2
	{2, 5, 4, -1, 0},                         // example 3
	{7, 7, 3, 0, 1},                          // x equals y
	{1, 1000000, 1, 19, 340},                 // largest judge input
	{1, 2, 1, 1, 2},                          // +1 and x2 are two different paths
	{1, 10, 1, 3, 1},                         // greedy division takes 4
	{1, 4, 3, 1, 1},                          // a plain stack takes 2
	{1, 10, 6, 3, 1},                         // greedy division hits a dead end
	{10, 38, 2, 3, 1},                        // mixed operations
	{2, 999999, 2, -1, 0},                    // unreachable, both BFS directions visit half a million values
	{500001, 1000000, 1, 499999, 1},          // one long run of additions
	{1, 933119, 1, 30, 38},                   // most operations for x = n = 1 up to a million
	{1, 995328, 1296, 12, 12},                // n rich in twos and threes
	{1, 1, 1, 0, 1},                          // outside the judge limits: n >= y
	{40, 10, 5, -1, 0},                       // outside the judge limits: x > y
	{1, 156728328192, 279936, 24, 456},       // a plain backward recursion needs 1.4 million states
	{1, 9007199254740993, 1, 54, 341},        // not a safe JavaScript number
	{1, 1000000000000000000, 1, 58, 3100800}, // the limit
	{500000000000000001, 1000000000000000000, 1, 499999999999999999, 1},   // answer above 2^53
	{1000000000000000000, 1000000000000000000, 1000000000000000000, 0, 1}, // all at the limit
	{1, 1000000000000000000, 999999999999999999, 1, 1},                    // v + n and 3v near overflow
	{1, 940976767305843516, 78732, 47, 7700},                              // hard
	{1, 924875543908332576, 19683, 45, 19},                                // hard
}

func TestReferenceValues(t *testing.T) {
	for _, c := range references {
		checkAnswer(t, c.x, c.y, c.n, c.ops, c.pathCount)
	}
}

func TestAllSmallInputsMatchBFS(t *testing.T) {
	const top = 130
	for x := int64(1); x <= 30; x++ {
		for n := int64(1); n <= 40; n++ {
			distance, count := bfs(x, top, n)
			for y := int64(1); y <= top; y++ {
				checkAnswer(t, x, y, n, distance[y], count[y])
			}
		}
	}
}

func logUniform(r *rand.Rand, top float64) int64 {
	return int64(math.Exp(r.Float64() * math.Log(top)))
}

func TestRandomInputsMatchBFS(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 36 {
		x, n := logUniform(r, 300), logUniform(r, 3000)
		if round%2 == 0 {
			n = 1 << r.IntN(7) * int64(math.Pow(3, float64(r.IntN(5))))
		}
		distance, count := bfs(x, 1e6, n)
		for range 150 {
			y := 1 + r.Int64N(1e6)
			checkAnswer(t, x, y, n, distance[y], count[y])
			for y > x && distance[y] < 0 {
				y--
			}
			checkAnswer(t, x, y, n, distance[y], count[y])
		}
	}
}

func TestBuiltTargetsNeedNoMoreOperations(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 400 {
		x, n := logUniform(r, 1e6), logUniform(r, 1e12)
		y, used := x, int64(0)
		for {
			next := [...]int64{y + n, y * 2, y * 3}[r.IntN(3)]
			if next > solver.Max {
				break
			}
			y, used = next, used+1
		}
		s := mustSolve(t, x, y, n)
		if s.Ops < 0 || s.Ops > used {
			t.Fatalf("%d, %d, %d: %d operations, but %d built it", x, y, n, s.Ops, used)
		}
		for _, i := range []int64{0, r.Int64N(s.PathCount), s.PathCount - 1} {
			steps, _ := s.Path(i)
			checkReplays(t, s, steps)
		}
	}
}

// The last operation is one of three, which ties large answers and counts to each other.
func TestLargeAnswersSatisfyTheRecurrence(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 150 {
		x, n, y := 1+r.Int64N(5), []int64{1, 5, 6, 1296, 78732}[r.IntN(5)], 6*(1+r.Int64N(solver.Max/6))
		ops, count := int64(-1), int64(0)
		for _, before := range []int64{y - n, y / 2, y / 3} {
			switch s := mustSolve(t, x, before, n); {
			case s.Ops < 0:
			case ops < 0 || s.Ops+1 < ops:
				ops, count = s.Ops+1, s.PathCount
			case s.Ops+1 == ops:
				count += s.PathCount
			}
		}
		checkAnswer(t, x, y, n, ops, count)
	}
}

func TestPureProductsCountEveryOrder(t *testing.T) {
	checkAnswer(t, 1, 1<<59, solver.Max, 59, 1)
	checkAnswer(t, 1, 450283905890997363, solver.Max, 37, 1)
	checkAnswer(t, 1, 1<<28*3486784401, solver.Max, 48, 16735679449896) // 48 choose 20
}

func TestReasonListsEveryProduct(t *testing.T) {
	want := &solver.Reason{Code: "no-matching-remainder", Remainder: 1, Products: []solver.Product{
		{Value: 2, Remainder: 2}, {Doubles: 1, Value: 4}, {Triples: 1, Value: 6, Remainder: 2}, {Doubles: 2, Value: 8},
	}}
	if got := mustSolve(t, 2, 9, 4).Reason; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := mustSolve(t, 11, 10, 5).Reason.Code; got != "x-above-y" {
		t.Errorf("got %q", got)
	}
}

func checkRefusal(t *testing.T, err error, field, code string) {
	t.Helper()
	if e, ok := errors.AsType[*solver.InputError](err); !ok || e.Field != field || e.Code != code || e.Cause == "" {
		t.Errorf("got %#v, want field %s and code %s", err, field, code)
	}
}

func TestLimits(t *testing.T) {
	for i, field := range []string{"x", "y", "n"} {
		for value, code := range map[int64]string{
			0: "too-small", math.MinInt64: "too-small", solver.Max + 1: "too-large", math.MaxInt64: "too-large",
		} {
			in := [3]int64{1, 1, 1}
			in[i] = value
			_, err := solver.MinOps(in[0], in[1], in[2])
			checkRefusal(t, err, field, code)
		}
	}
}

func TestConcurrentCallsAgree(t *testing.T) {
	var group sync.WaitGroup
	for _, c := range references {
		first := mustSolve(t, c.x, c.y, c.n)
		for range 4 {
			group.Go(func() {
				if again, _ := solver.Solve(c.x, c.y, c.n); !reflect.DeepEqual(first, again) {
					t.Errorf("%v: a second call differs", c)
				}
			})
		}
	}
	group.Wait()
}

func TestMinOpsAllocatesNothing(t *testing.T) {
	for _, c := range references {
		if allocations := testing.AllocsPerRun(2, func() { solver.MinOps(c.x, c.y, c.n) }); allocations != 0 {
			t.Errorf("%v: %v allocations", c, allocations)
		}
	}
}

func FuzzSolveMatchesBFS(f *testing.F) {
	f.Add(uint16(0), uint16(9), uint16(0))
	f.Add(uint16(0), uint16(62207), uint16(1295))
	f.Fuzz(func(t *testing.T, a, b, c uint16) {
		x, y, n := int64(a)+1, int64(b)+1, int64(c)+1
		distance, count := bfs(x, y, n)
		checkAnswer(t, x, y, n, distance[y], count[y])
	})
}

func BenchmarkMinOps(b *testing.B) {
	for name, in := range map[string][3]int64{
		"million": {1, 1e6, 1}, "limit": {1, 1e18, 1}, "hard": {1, 924875543908332576, 19683},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				solver.MinOps(in[0], in[1], in[2])
			}
		})
	}
}
