package solver_test

import (
	"slices"
	"strings"
	"testing"

	"minops/solver"
)

// spell writes a path as one letter per operation, so that paths sort as words.
func spell(steps []solver.Step) (word string) {
	for _, step := range steps {
		word += strings.Repeat(step.Op.String()[:1], int(step.Times))
	}
	return word
}

func bruteForce(value, y, n, left int64, word string) []string {
	if value >= y || left == 0 {
		if value == y {
			return []string{word}
		}
		return nil
	}
	return slices.Concat(bruteForce(value+n, y, n, left-1, word+"a"), bruteForce(value*2, y, n, left-1, word+"d"),
		bruteForce(value*3, y, n, left-1, word+"t"))
}

func TestPathsAreEveryPathOnceInDictionaryOrder(t *testing.T) {
	for x := int64(1); x <= 8; x++ {
		for n := int64(1); n <= 12; n++ {
			for y := x; y <= 150; y++ {
				s := mustSolve(t, x, y, n)
				var got []string
				for _, steps := range s.Paths() {
					checkReplays(t, s, steps)
					got = append(got, spell(steps))
				}
				if want := bruteForce(x, y, n, max(s.Ops, 0), ""); !slices.Equal(got, want) {
					t.Fatalf("%d, %d, %d: got %v, want %v", x, y, n, got, want)
				}
			}
		}
	}
}

func TestPathNumbersOutOfRange(t *testing.T) {
	for _, i := range []int64{-1, 2} {
		_, err := mustSolve(t, 1, 2, 1).Path(i)
		checkRefusal(t, err, "i", "out-of-range")
	}
	_, err := mustSolve(t, 2, 5, 4).Path(0)
	checkRefusal(t, err, "y", "unreachable")
}

func TestGraphAgreesWithItsPaths(t *testing.T) {
	for _, in := range [][3]int64{{1, 1e6, 1}, {1, 995328, 1296}, {1, 933119, 1}, {40, 1000, 2}} {
		s := mustSolve(t, in[0], in[1], in[2])
		type move struct {
			from int64
			op   solver.Op
		}
		uses, first := map[move]int64{}, map[int64]int64{s.Y: 0}
		for number, steps := range s.Paths() {
			for _, step := range steps {
				for added := range step.Times {
					from := step.From + added*s.N
					uses[move{from, step.Op}]++
					if _, seen := first[from]; !seen {
						first[from] = number
					}
				}
			}
		}
		for _, node := range s.Nodes {
			if want, used := first[node.Value]; !used || node.FirstPath != want {
				t.Errorf("%v: first path through %d is %d, want %d", in, node.Value, node.FirstPath, want)
			}
			for _, edge := range node.Edges {
				if want := uses[move{node.Value, edge.Op}]; edge.Paths != want {
					t.Errorf("%v: %d paths %v from %d, want %d", in, edge.Paths, edge.Op, node.Value, want)
				}
			}
		}
	}
}
