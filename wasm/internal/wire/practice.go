package wire

import (
	"strings"

	"minops/solver/practice"
)

// review takes x, y, n and the path as text, or nothing before the first move.
func review(args *arguments) (any, error) {
	x, y, n := args.problem()
	if args.err != nil {
		return nil, args.err
	}
	var moves []practice.Move
	if len(args.texts) > 0 {
		var err error
		if moves, err = practice.ParsePath(strings.Join(args.texts, " "), x, n); err != nil {
			return nil, err
		}
	}
	r, err := practice.Judge(x, y, n, moves)
	if err != nil {
		return nil, err
	}
	var hint any
	if r.Hint != nil {
		hint = step(*r.Hint)
	}
	return object{
		"steps", steps(r.Steps), "value", r.Value, "used", r.Used, "best", r.Best, "extra", r.Extra,
		"firstLoss", r.FirstLoss, "hint", hint, "nearest", steps(r.Nearest), "ended", r.Value >= y,
	}, nil
}

func puzzle(args *arguments) (any, error) {
	x, y, n, err := practice.Puzzle(int(args.integer("level")), uint64(args.integer("seed")))
	return object{"x", x, "y", y, "n", n}, err
}
