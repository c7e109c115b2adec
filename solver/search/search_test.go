package search

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"minops/solver"
)

func mustRun(t *testing.T, r Request) Result {
	t.Helper()
	result, err := Run(r)
	if err != nil {
		t.Fatalf("%v: %v", r, err)
	}
	return result
}

func ExampleRun() {
	for _, id := range []string{"bfs", "greedy"} {
		result, _ := Run(NewRequest(id, 1, 10, 1))
		fmt.Println(id, result.Answer)
	}
	// Output:
	// bfs 3
	// greedy 4
}

func TestKnownRuns(t *testing.T) {
	for _, c := range []struct {
		id              string
		x, y, n, answer int64
		pushes          int
	}{
		{"bfs", 1, 1e6, 1, 19, 601946}, {"reverse-bfs", 1, 1e6, 1, 19, 850}, {"bfs-mark-on-pop", 1, 1e6, 1, 19, 947566},
		{"bfs", 2, 5, 4, -1, 2}, {"bfs-full-table", 2, 5, 4, -1, 500000},
		{"bfs", 2, 999999, 2, -1, 499999}, {"reverse-bfs", 2, 999999, 2, -1, 499999},
		{"stack", 1, 4, 3, 2, 5}, {"greedy", 1, 10, 1, 4, 5}, {"greedy", 1, 10, 6, -1, 2},
		{"bfs-stale-table", 10, 40, 5, -1, 8}, {"bfs-stale-table", 7, 7, 3, 0, 2},
		{"dp", 1, 3, 1, 1, 3}, {"dijkstra", 1, 3, 1, 1, 3}, {"bfs", 1, 2, solver.Max, 1, 2},
	} {
		if r := mustRun(t, NewRequest(c.id, c.x, c.y, c.n)); !r.Finished || r.Answer != c.answer || r.Pushes != c.pushes {
			t.Errorf("%v: finished %v, answer %d, pushes %d", c, r.Finished, r.Answer, r.Pushes)
		}
	}
}

func TestWhichSearchesFinishTheLargestInput(t *testing.T) {
	for _, s := range strategies {
		r := mustRun(t, NewRequest(s.id, 1, 1e6, 1))
		slow := slices.Contains([]string{"bfs-shift", "stack-sort", "bfs-no-visited", "dfs"}, s.id)
		if r.Finished == slow || slow && r.Work != DefaultBudget {
			t.Errorf("%s: finished %v after work %d", s.id, r.Finished, r.Work)
		}
	}
}

// pathCost fails unless the path leads from x to y.
func pathCost(t *testing.T, r Request, path []solver.Step) (cost int64) {
	t.Helper()
	value := r.X
	for _, step := range path {
		value = [...]int64{value + step.Times*r.N, value * 2, value * 3}[step.Op]
		cost += step.Times * r.Costs[step.Op]
		if step.To != value {
			t.Fatalf("%v: bad path %v", r, path)
		}
	}
	if value != r.Y {
		t.Fatalf("%v: path %v misses y", r, path)
	}
	return cost
}

func TestSmallInputsAgainstTheExactSolver(t *testing.T) {
	for _, s := range strategies {
		faulty := slices.Contains([]string{"stack", "greedy", "bfs-stale-table", "dfs-visited"}, s.id)
		for i := range int64(6 * 40 * 6) {
			r := NewRequest(s.id, 1+i%6, 1+i/6%40, 1+i/240)
			if s.fullTable && i%97 != 0 {
				continue
			}
			want, _ := solver.MinOps(r.X, r.Y, r.N)
			got := mustRun(t, r)
			if !got.Finished || !faulty && got.Answer != want || got.Answer >= 0 && pathCost(t, r, got.Path) != got.Answer {
				t.Fatalf("%v: got %+v, want %d", r, got, want)
			}
		}
	}
}

func cheapest(r Request) int64 {
	cost := map[int64]int64{r.X: 0}
	for v := r.X; v < r.Y; v++ {
		for op, next := range []int64{v + r.N, v * 2, v * 3} {
			here, reached := cost[v]
			if known, ok := cost[next]; reached && (!ok || here+r.Costs[op] < known) {
				cost[next] = here + r.Costs[op]
			}
		}
	}
	if total, ok := cost[r.Y]; ok {
		return total
	}
	return -1
}

func TestCosts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for id, limit := range map[string]int64{"dijkstra": 9, "zero-one-bfs": 2} {
		for range 600 {
			r := NewRequest(id, 1+random.Int64N(9), 1+random.Int64N(300), 1+random.Int64N(9))
			r.Costs = [3]int64{random.Int64N(limit), random.Int64N(limit), random.Int64N(limit)}
			if got, want := mustRun(t, r), cheapest(r); got.Answer != want || want >= 0 && pathCost(t, r, got.Path) != want {
				t.Fatalf("%v: got %d, want %d", r, got.Answer, want)
			}
		}
	}
	dear := Request{"dijkstra", 500001, 1e6, 1, DefaultBudget, [3]int64{maxCost, 0, 0}}
	if got := mustRun(t, dear).Answer; got != 499999*maxCost {
		t.Errorf("largest cost: got %d", got)
	}
}

func TestBudgetIsExact(t *testing.T) {
	r := NewRequest("bfs-shift", 1, 100, 1)
	r.Budget = int64(mustRun(t, r).Work)
	if !mustRun(t, r).Finished {
		t.Error("did not finish with just enough budget")
	}
	r.Budget--
	if mustRun(t, r).Finished {
		t.Error("finished with too little budget")
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		field string
		Request
	}{
		{"strategy", NewRequest("astar", 1, 2, 1)}, {"y", NewRequest("bfs", 1, MaxY+1, 1)},
		{"x", NewRequest("bfs", MaxY+1, 2, 1)}, {"n", NewRequest("bfs", 1, 2, 0)},
		{"budget", Request{"bfs", 1, 2, 1, 0, [3]int64{}}}, {"budget", Request{"bfs", 1, 2, 1, MaxBudget + 1, [3]int64{}}},
		{"costs", Request{"dijkstra", 1, 2, 1, 9, [3]int64{1, -1, 1}}},
		{"costs", Request{"zero-one-bfs", 1, 2, 1, 9, [3]int64{0, 1, 2}}},
	} {
		_, err := Run(c.Request)
		if e, ok := errors.AsType[*solver.InputError](err); !ok || e.Field != c.field {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

func TestStepsTellTheStory(t *testing.T) {
	p, _ := NewPlayer(NewRequest("bfs", 2, 6, 2))
	_, recording := p.Record(DefaultBudget)
	var story []string
	for step := range recording.LastStep + 1 {
		f, _ := p.Seek(step)
		story = append(story, fmt.Sprint(f.Event, f.Waiting))
	}
	want := []string{"start[{2 0}]", "take[]", "push[{4 1}]", "seen[{4 1}]", "push[{4 1} {6 1}]",
		"take[{6 1}]", "seen[{6 1}]", "outside[{6 1}]", "outside[{6 1}]", "found[]"}
	if !slices.Equal(story, want) {
		t.Errorf("got %q", story)
	}
	tree := []TreeNode{
		{Item{2, 0}, solver.Add, -1, 0, 1, true}, {Item{4, 1}, solver.Add, 0, 2, 5, false},
		{Item{6, 1}, solver.Triple, 0, 4, 9, true},
	}
	if !slices.Equal(recording.Tree, tree) {
		t.Errorf("got %v", recording.Tree)
	}
	if _, err := p.Seek(recording.LastStep + 1); err == nil {
		t.Error("a step past the end was accepted")
	}
}

func TestMovedIsAllThatShiftCostsOverAQueue(t *testing.T) {
	last := func(id string) (moved, work int) {
		p, _ := NewPlayer(NewRequest(id, 1, 5000, 1))
		_, recording := p.Record(DefaultBudget)
		f, _ := p.Seek(recording.LastStep)
		return f.Moved, recording.Work
	}
	shiftMoved, shiftWork := last("bfs-shift")
	queueMoved, queueWork := last("bfs-mark-on-pop")
	if shiftMoved == 0 || shiftMoved != shiftWork-queueWork || queueMoved != 0 {
		t.Errorf("moved %d and %d, with work %d and %d", shiftMoved, queueMoved, shiftWork, queueWork)
	}
}

func TestSortKeepsTiesInOrder(t *testing.T) {
	p, _ := NewPlayer(NewRequest("stack-sort", 1, 10, 3))
	if f, _ := p.Seek(5); fmt.Sprint(f.Event, f.Waiting) != "sort[{3 1} {2 1} {4 1}]" {
		t.Errorf("got %v", f)
	}
}

func TestAnEntryThatWasBeatenIsSkipped(t *testing.T) {
	// 2 is pushed by +1 at cost 3, then by ×2 at cost 1.
	p, _ := NewPlayer(Request{"dijkstra", 1, 3, 1, DefaultBudget, [3]int64{3, 1, 9}})
	if f, _ := p.Seek(9); fmt.Sprint(f.Event, f.Current) != "skip{2 3}" {
		t.Errorf("got %v", f)
	}
}

// Links carry step numbers, so what counts as a step must not change.
func TestStepNumbersArePinned(t *testing.T) {
	got := map[string]int{}
	for _, s := range strategies {
		p, _ := NewPlayer(NewRequest(s.id, 2, 17, 3))
		_, recording := p.Record(MaxBudget)
		got[s.id] = recording.LastStep
	}
	want := map[string]int{
		"bfs": 57, "bfs-full-table": 145, "bfs-mark-on-pop": 64, "bfs-shift": 64, "stack": 43, "stack-sort": 78,
		"bfs-stale-table": 63,
		"bfs-no-visited":  101, "reverse-bfs": 29, "dp": 58, "greedy": 15, "dijkstra": 57, "zero-one-bfs": 57,
		"bfs-distance": 57, "dfs": 146, "dfs-visited": 72,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestSeekingInAnyOrderGivesTheSameFrames(t *testing.T) {
	for _, s := range strategies {
		r := NewRequest(s.id, 1, 600_000, 1)
		r.Budget = 2 * checkpointWork
		p, _ := NewPlayer(r)
		_, recording := p.Record(MaxBudget)
		last := recording.LastStep
		straight, _ := NewPlayer(r)
		want, counts := map[int]Frame{}, map[int][2]int{}
		for _, step := range []int{0, last / 3, last - 1, last} {
			for straight.now.steps < step {
				straight.step()
			}
			want[step], counts[step] = straight.now.frame(), [2]int{straight.now.pushes, straight.now.work}
		}
		for _, step := range []int{last / 3, last, 0, last - 1} {
			got, _ := p.Seek(step)
			got.PreviousLevel, got.NextLevel, got.StartsLevel = 0, 0, false // only a recording knows these
			if !reflect.DeepEqual(got, want[step]) || counts[step] != [2]int{p.now.pushes, p.now.work} {
				t.Errorf("%s, step %d: got %v, want %v", s.id, step, got, want[step])
			}
		}
		f, pushes := want[last-1], counts[last-1][0]
		if !s.twice && (sum(f.Levels) != pushes || sum(f.Coverage) != pushes) {
			t.Errorf("%s: the summaries do not add up to %d pushes", s.id, pushes)
		}
	}
}

func sum(values []int) (total int) {
	for _, value := range values {
		total += value
	}
	return total
}

func TestTraits(t *testing.T) {
	got := map[string]Traits{}
	for _, traits := range Strategies() {
		got[traits.ID] = traits
	}
	for _, want := range []Traits{
		{ID: "bfs", Holder: "queue", Marks: "push"},
		{ID: "bfs-shift", Holder: "queue", Marks: "take", Shifts: true},
		{ID: "bfs-full-table", Holder: "queue", Marks: "push", FullTable: true},
		{ID: "bfs-stale-table", Holder: "queue", Marks: "push", Twice: true},
		{ID: "stack-sort", Holder: "stack", Marks: "take", Sorted: true},
		{ID: "bfs-distance", Holder: "queue", Marks: "push", Distances: true},
		{ID: "dfs", Holder: "calls", Marks: "never"},
		{ID: "dfs-visited", Holder: "calls", Marks: "push"},
		{ID: "dp", Holder: "table", Marks: "cheaper"},
		{ID: "greedy", Holder: "none", Marks: "never", Backward: true},
		{ID: "dijkstra", Holder: "heap", Marks: "cheaper", Weighted: true, MaxCost: 1_000_000},
		{ID: "zero-one-bfs", Holder: "deque", Marks: "cheaper", Weighted: true, MaxCost: 1},
	} {
		if got[want.ID] != want {
			t.Errorf("got %+v, want %+v", got[want.ID], want)
		}
	}
}

func TestOnlyALargeRequestHoldsMuch(t *testing.T) {
	for _, s := range strategies {
		request := NewRequest(s.id, 5, 9996, 5)
		running, _ := Start(request)
		running.Advance(DefaultBudget)
		if cells := len(running.table) + running.peak; request.Large() != (cells > 100_000) {
			t.Errorf("%s holds %d cells, and Large is %v", s.id, cells, request.Large())
		}
	}
	if !NewRequest("bfs", 1, MaxY, 1).Large() {
		t.Error("the largest table is not large")
	}
}

func TestAFrameHasTheTableAndTheLevels(t *testing.T) {
	p, _ := NewPlayer(NewRequest("bfs", 2, 9, 3))
	var levels []int
	for f, _ := p.Seek(0); len(levels) < 4; f, _ = p.Seek(f.NextLevel) {
		levels = append(levels, f.NextLevel)
		if f.StartsLevel != (f.Event == "take") {
			t.Errorf("got %+v", f)
		}
	}
	// 2 is taken at step 1, then 5, 4 and 6, then 8.
	if want := []int{1, 5, 17, 25}; !slices.Equal(levels, want) {
		t.Errorf("the levels start at %v, want %v", levels, want)
	}
	f, _ := p.Seek(6)
	if f.FirstCell != 2 || !slices.Equal(f.Cells, []int{0, -1, 1, 1, 1, -1, 2, -1}) || f.PreviousLevel != 5 ||
		f.StartsLevel {
		t.Errorf("got %+v", f)
	}
}

func TestTwoLargeRecordingsFitBesideEachOther(t *testing.T) {
	for _, id := range []string{"bfs", "dp", "stack", "dfs", "dfs-visited"} {
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		p, _ := NewPlayer(NewRequest(id, 1, MaxY, 1))
		p.Record(MaxBudget)
		runtime.GC()
		runtime.ReadMemStats(&after)
		if held := int(after.HeapAlloc - before.HeapAlloc); held > 48<<20 || p.Bytes() < held*3/4 {
			t.Errorf("%s holds %d bytes, and estimates %d", id, held, p.Bytes())
		}
	}
}
