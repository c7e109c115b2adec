package judge

import (
	"fmt"
	"slices"
	"testing"

	"minops/solver"
)

// A watcher notes what a trace would. Its programs share no code with the package.
type watcher struct {
	Case
	down   bool
	events []Event
}

type watchedProgram func(w *watcher) int64

func (w *watcher) ends() (origin, goal int64) {
	if w.down {
		return w.Y, w.X
	}
	return w.X, w.Y
}

// next works out those moves from the value, and keeps the results that lie from x to y.
func (w *watcher) next(value int64, depth int, ops ...solver.Op) (kept []int64) {
	for _, op := range ops {
		by, site := []int64{w.N, 2, 3}[op], int(op)
		result := []int64{value + by, value * by, value * by}[op]
		if w.down {
			result, site = []int64{value - by, value / by, value / by}[op], site+3
		}
		if w.down && op != solver.Add && value%by != 0 {
			continue
		}
		w.events = append(w.events, Event{Site: site, Left: int(value), Right: int(by), Depth: depth})
		if w.X <= result && result <= w.Y {
			w.events, kept = append(w.events, Event{Site: keeps, Left: int(result), Depth: depth}), append(kept, result)
		}
	}
	return kept
}

var addFirst, tripleFirst = []solver.Op{0, 1, 2}, []solver.Op{2, 1, 0}

// withList takes the oldest or the newest value of a list.
func withList(takesNewest, marks, countsTakes bool) watchedProgram {
	return func(w *watcher) int64 {
		origin, goal := w.ends()
		list, seen := [][2]int64{{origin, 0}}, map[int64]bool{}
		for takes := int64(0); len(list) > 0; takes++ {
			at := map[bool]int{true: len(list) - 1}[takesNewest]
			value, count := list[at][0], list[at][1]
			list = slices.Delete(list, at, at+1)
			if value == goal {
				return map[bool]int64{true: takes, false: count}[countsTakes]
			}
			for _, result := range w.next(value, 0, addFirst...) {
				if !seen[result] {
					seen[result], list = marks, append(list, [2]int64{result, count + 1})
				}
			}
		}
		return -1
	}
}

func miscounting(step, start int64) watchedProgram {
	return func(w *watcher) int64 {
		if moves := withList(false, true, false)(w); moves >= 0 {
			return start + step*moves
		}
		return -1
	}
}

func recursing(marks bool, ops []solver.Op) watchedProgram {
	return func(w *watcher) int64 {
		origin, goal := w.ends()
		best, seen := int64(-1), map[int64]bool{}
		var dive func(value, depth int64)
		dive = func(value, depth int64) {
			if value == goal && (best < 0 || depth < best) {
				best = depth
			}
			if value == goal || seen[value] {
				return
			}
			seen[value] = marks
			for _, op := range ops {
				for _, result := range w.next(value, int(depth), op) {
					dive(result, depth+1)
				}
			}
		}
		dive(origin, 0)
		return best
	}
}

// sweeping goes through its table once for each list of moves.
func sweeping(passes ...[]solver.Op) watchedProgram {
	return func(w *watcher) int64 {
		table := map[int64]int64{w.X: 1}
		for _, ops := range passes {
			for value := w.X; value < w.Y; value++ {
				for _, result := range w.next(value, 0, ops...) {
					w.events = append(w.events, Event{Site: indexes, Left: int(result)})
					if table[value] > 0 && (table[result] == 0 || table[value] < table[result]) {
						table[result] = table[value] + 1
					}
				}
			}
		}
		return table[w.Y] - 1
	}
}

func furthestFirst(w *watcher) (count int64) {
	for value, goal := w.ends(); value != goal; count++ {
		kept := w.next(value, 0, tripleFirst...)
		if len(kept) == 0 {
			return -1
		}
		value = kept[0]
	}
	return count
}

func eachMoveAlone(w *watcher) int64 {
	for _, op := range tripleFirst {
		for values, count := []int64{w.X}, int64(0); len(values) > 0; count++ {
			if values[0] == w.Y {
				return count
			}
			values = w.next(values[0], 0, op)
		}
	}
	return -1
}

func approachOf(program watchedProgram, down bool) Approach {
	call := func(c Case) Watched {
		w := &watcher{Case: c, down: down}
		got := program(w)
		return Watched{Observation{c, "number", got}, w.events}
	}
	var surveyed, failing []Watched
	var probed []Observation
	for _, c := range Survey() {
		surveyed = append(surveyed, call(c))
	}
	for _, c := range slices.DeleteFunc(Probes(), func(c Case) bool { return c.Y > 40 }) {
		one := call(c)
		if probed = append(probed, one.Observation); one.failed() && failing == nil {
			failing = []Watched{one}
		}
	}
	approach, _ := ApproachOf(testSites, surveyed, failing, probed)
	return approach
}

func TestApproachOf(t *testing.T) {
	for _, row := range []struct {
		name    string
		program watchedProgram
		down    bool
		want    string
	}{
		{"a BFS", withList(false, true, false), false, "queue"},
		{"a BFS from y", withList(false, true, false), true, "queue"},
		{"a BFS with no marks", withList(false, false, false), false, "queue"},
		{"a BFS that counts what it takes", withList(false, true, true), false, "queue, counts values"},
		{"one from y that does", withList(false, true, true), true, "queue, counts values"},
		{"one from y that does, with no marks", withList(false, false, true), true, "queue, counts values"},
		{"one from y that counts each move twice", miscounting(2, 0), true, "queue"},
		{"one from y that counts from 2", miscounting(1, 2), true, "queue"},
		{"one from y that counts from 5", miscounting(1, 5), true, "queue"},
		{"a table", sweeping(addFirst), false, "table"},
		{"a pass for each move", sweeping(addFirst[:1], addFirst[1:2], addFirst[2:]), false, "table, passes"},
		{"a stack", withList(true, true, false), false, "depth-first, long-way"},
		{"every path", recursing(false, addFirst), false, "depth-first, repeats, long-way"},
		{"every path from y", recursing(false, addFirst), true, "depth-first, repeats, long-way"},
		{"a recursion with marks", recursing(true, addFirst), false, "depth-first, long-way"},
		{"the furthest move", furthestFirst, false, "one-path, fork"},
		{"the furthest move from y", furthestFirst, true, "one-path, fork"},
		{"each move alone", eachMoveAlone, false, "no-search, unmixed"},
		{"moves that are out of sight", func(w *watcher) int64 { return learnersBFS{}.solve(w.Case) }, false, ""},
		{"a nearly right one", func(w *watcher) int64 { return learnersBFS{below: true}.solve(w.Case) }, false, ""},
		{"one that always gives up", func(*watcher) int64 { return -1 }, false, ""},
	} {
		a := approachOf(row.program, row.down)
		got := a.Code + map[bool]string{true: ", counts values"}[a.CountsValues]
		for _, flaw := range a.Flaws {
			got += ", " + flaw.Code
		}
		isSound := a.Code == "queue" || a.Code == "table"
		if got != row.want || a.IsSound != isSound || a.Code != "" && a.Backward != row.down {
			t.Errorf("%s: %q, want %q: %+v", row.name, got, row.want, a)
		}
	}
}

func TestFlawsHaveTheProgramsOwnNumbers(t *testing.T) {
	for want, flaws := range map[string][]Flaw{
		// It adds its way from 1 to 3 before it triples.
		"{1 5 1 3} [3 2 1] dfs-visited": approachOf(recursing(true, addFirst), false).Flaws,
		// 1, 3 is a dead end, and 1, 2, 4 is not.
		"{1 4 2 2} [1 3 2] greedy": approachOf(furthestFirst, false).Flaws,
	} {
		if got := fmt.Sprint(flaws[0].Case, flaws[0].Numbers, " ", flaws[0].Strategy); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTeaches(t *testing.T) {
	for _, c := range sweep(1, 20) {
		if got := Teaches("greedy", c); got != (learnersGreedy(c) != c.Want) {
			t.Fatalf("%v: %v", c, got)
		}
		if !Teaches("bfs", c) {
			t.Fatalf("a BFS can be shown on %v", c)
		}
	}
	if Teaches("dfs", Case{7, 9, 2, 1}) || !Teaches("dfs", Case{1, 12, 1, 3}) {
		t.Error("a recursion repeats itself just where paths meet")
	}
}
