package judge

import (
	"fmt"
	"strings"
	"testing"

	"minops/solver"
)

func retraced(program watchedProgram, down bool, c Case) (Retraced, int64) {
	var controls []Watched
	for op := range solver.Triple + 1 {
		for _, control := range Controls(op) {
			w := &watcher{Case: control, down: down}
			got := program(w)
			controls = append(controls, Watched{Observation{control, "number", got}, w.events})
		}
	}
	w := &watcher{Case: c, down: down}
	got := program(w)
	return Retrace(c, SightOf(testSites, controls), testSites, w.events), got
}

// rows has each level's values: "-" before one that was not kept, "?" before one that was not made, "!" after a
// repeat, and "*" after one on the path.
func rows(tree []OwnNode) string {
	var levels []string
	for _, node := range tree {
		if node.depth == len(levels) {
			levels = append(levels, "")
		}
		marks := map[bool]string{node.Copy == 0: "-"}
		if node.Move < 0 && node.Parent >= 0 {
			marks[true] = "?"
		}
		levels[node.depth] += fmt.Sprint(" ", marks[true], node.Value, map[bool]string{true: "!"}[node.IsRepeat],
			map[bool]string{true: "*"}[node.OnPath])
	}
	return strings.TrimSpace(strings.Join(levels, " |"))
}

// pulling fills each cell from those that lead to it.
func pulling(w *watcher) int64 {
	for value := w.X + 1; value <= w.Y; value++ {
		w.next(value, 0, addFirst...)
	}
	return -1
}

func TestRetraceDrawsTheRun(t *testing.T) {
	for _, row := range []struct {
		name    string
		program watchedProgram
		down    bool
		c       Case
		want    string
	}{
		{"no marks", withList(false, false, false), false, Case{2, 7, 2, -1},
			"2 | 4 4! 6 | 6! -8 -12 6! -8 -12 -8 -12 -18 | -8 -12 -18 -8 -12 -18"},
		{"from y", withList(false, true, false), true, Case{2, 10, 3, 2}, "10 | 7 5* | 4 2* | -1 2"},
		{"one path", furthestFirst, false, Case{2, 10, 3, 2}, "2 | 6 4 5* | -18 -12 9 ?10* | -27 -18 -12"},
		{"a table leaves out what x does not lead to", sweeping(addFirst), false, Case{3, 9, 4, 1},
			"3 | 7 6 9* | -10 -12 -18 -11 -14 -21"},
		{"a table that pulls grows from x", pulling, true, Case{2, 10, 3, 2}, "2 | 4 5* 6 | 7 8 8 9 10* | 10"},
	} {
		if found, _ := retraced(row.program, row.down, row.c); rows(found.Tree) != row.want {
			t.Errorf("%s: got %q, want %q", row.name, rows(found.Tree), row.want)
		}
	}
}

// A search that stops at the goal returns the level on which it stands, however long its way was.
func TestRetraceHasTheProgramsOwnLevels(t *testing.T) {
	for name, program := range map[string]watchedProgram{
		"queue": withList(false, false, false), "stack": withList(true, false, false), "one path": furthestFirst,
		"recursion": recursing(false, addFirst), "table": sweeping(addFirst),
	} {
		for _, c := range append(Showing(), cases(input{1, 9, 1}, input{2, 14, 2})...) {
			found, got := retraced(program, false, c)
			isAtGot := false
			for _, node := range found.Tree[1:] {
				from := found.Tree[node.Parent].Value
				if node.Value != []int{from + int(c.N), 2 * from, 3 * from}[node.Op] {
					t.Fatalf("%s on %v: %+v does not follow from %d", name, c, node, from)
				}
				isAtGot = isAtGot || node.Value == int(c.Y) && node.Copy > 0 && node.depth == int(got)
			}
			if isAtGot != (got > 0) {
				t.Errorf("%s on %v returned %d, but its tree is %s", name, c, got, rows(found.Tree))
			}
		}
	}
}

func TestRetraceShowsNothingOfAMoveThatItCannotSee(t *testing.T) {
	quintupling := func(w *watcher) int64 {
		for list := []int64{w.X}; len(list) > 0; list = list[1:] {
			if list = append(list, w.next(list[0], 0, solver.Add, solver.Double)...); 5*list[0] <= w.Y {
				list = append(list, 5*list[0])
			}
		}
		return -1
	}
	for name, program := range map[string]watchedProgram{"×5": quintupling, "none": func(*watcher) int64 { return 1 }} {
		// On this input ×5 is never in range.
		if found, _ := retraced(program, false, Case{2, 8, 3, 2}); found.IsSeen || found.Tree != nil {
			t.Errorf("%s: got %+v", name, found)
		}
	}
}
