package search

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
)

// plainRecursion is the search as people write it. It returns the calls in
// progress as each call begins, innermost first.
func plainRecursion(x, y, n int64, marks bool) (best int64, entered [][]Item) {
	best = -1
	visited := map[int64]bool{}
	var dfs func(calls []Item)
	dfs = func(calls []Item) {
		entered = append(entered, calls[:min(len(calls), shownEntries)])
		v, count := calls[0].Value, calls[0].Count
		if v == y {
			if best < 0 || count < best {
				best = count
			}
			return
		}
		visited[v] = marks
		for _, w := range []int64{v + n, v * 2, v * 3} {
			if w <= y && !visited[w] {
				dfs(append([]Item{{w, count + 1}}, calls...))
			}
		}
	}
	dfs([]Item{{x, 0}})
	return best, entered
}

func TestARecursionMakesTheCallsOfARealOne(t *testing.T) {
	for _, id := range []string{"dfs", "dfs-visited"} {
		for i := range int64(4 * 16 * 4) {
			r := NewRequest(id, 1+i%4, 1+i/4%16, 1+i/64)
			best, want := plainRecursion(r.X, r.Y, r.N, id == "dfs-visited")
			p, _ := NewPlayer(r)
			_, recording := p.Record(DefaultBudget)
			var got [][]Item
			for step := range recording.LastStep {
				if f, _ := p.Seek(step); f.Event == "take" || f.Event == "arrive" {
					got = append(got, f.Waiting)
				}
			}
			if recording.Answer != best || recording.Pushes != len(want) || !reflect.DeepEqual(got, want) {
				t.Fatalf("%v: got %d by %v, want %d by %v", r, recording.Answer, got, best, want)
			}
		}
	}
}

func TestTheLongWayShutsOutTheShortOne(t *testing.T) {
	p, _ := NewPlayer(NewRequest("dfs-visited", 10, 40, 5))
	_, recording := p.Record(DefaultBudget)
	var story, path []string
	for step := range recording.LastStep + 1 {
		if f, _ := p.Seek(step); slices.Contains([]string{"arrive", "seen", "found"}, f.Event) {
			story = append(story, fmt.Sprint(f.Event, f.Current, f.Best))
		}
	}
	want := []string{"arrive{40 6} 6", "arrive{40 3} 3", "seen{15 1} 3", "seen{10 0} 3", "seen{10 0} 3", "found{40 3} 3"}
	for _, node := range recording.Tree {
		if node.OnPath {
			path = append(path, fmt.Sprint(node.Value))
		}
	}
	if !slices.Equal(story, want) || fmt.Sprint(path) != "[10 15 20 40]" {
		t.Errorf("got %q, and the path %v", story, path)
	}
}

func TestARecursionAMillionCallsDeep(t *testing.T) {
	r := NewRequest("dfs-visited", 1, MaxY, 1)
	if got := mustRun(t, r); got.Answer != MaxY/2 || got.Peak != MaxY || pathCost(t, r, got.Path) != MaxY/2 {
		t.Errorf("got %+v", got)
	}
}
