package practice

import (
	"math/rand/v2"

	"minops/solver"
	"minops/solver/search"
)

var levels = [...]struct {
	maxStart, maxY, minOps, maxOps int64
	defeatsGreedy                  bool
}{{9, 60, 2, 3, false}, {12, 300, 4, 5, false}, {15, 1500, 6, 8, true}}

// Puzzle returns a solvable input of level 1, 2 or 3. At level 3, dividing
// greedily from y fails. The seed decides which one.
func Puzzle(level int, seed uint64) (x, y, n int64, err error) {
	if level < 1 || level > len(levels) {
		return 0, 0, 0, &solver.InputError{
			Field: "level", Code: "out-of-range", Cause: "must be from 1 to 3", Details: []string{"1", "3"},
		}
	}
	l, r := levels[level-1], rand.New(rand.NewPCG(seed, 0))
	for {
		x, y, n = 1+r.Int64N(l.maxStart), l.maxStart+2+r.Int64N(l.maxY-l.maxStart), 2+r.Int64N(l.maxStart-1)
		ops, _ := solver.MinOps(x, y, n)
		if ops < l.minOps || ops > l.maxOps {
			continue
		}
		if greedy, _ := search.Run(search.NewRequest("greedy", x, y, n)); (greedy.Answer != ops) == l.defeatsGreedy {
			return x, y, n, nil
		}
	}
}
