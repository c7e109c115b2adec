package wire

import (
	"strconv"

	"minops/solver"
	"minops/solver/judge"
)

func splitRow(text string) any {
	if row, ok := solver.SplitRow(text); ok {
		return []any{row[0], row[1], row[2]}
	}
	return nil
}

// minOps returns the input too: its size decides between numbers and bigints.
func minOps(args *arguments) (any, error) {
	x, y, n := args.problem()
	ops, err := solver.MinOps(x, y, n)
	return []any{ops, x, y, n}, err
}

// solve takes x, y, n and, optionally, the number of a path.
func solve(args *arguments) (any, error) {
	s, err := solver.Solve(args.problem())
	if err != nil {
		return nil, err
	}
	path, number := s.Steps, int64(0)
	if len(args.texts) > 0 {
		number = args.integer("i")
		if path, err = s.Path(number); err != nil {
			return nil, err
		}
	}
	return object{
		"x", s.X, "y", s.Y, "n", s.N, "ops", s.Ops, "pathCount", int(s.PathCount), "path", int(number),
		"steps", steps(path), "reason", reason(s.Reason), "judged", judge.InLimits(s.X, s.Y, s.N),
	}, nil
}

func step(s solver.Step) any {
	return object{"op", s.Op.String(), "times", s.Times, "from", s.From, "to", s.To}
}

func steps(path []solver.Step) []any { return list(path, step) }

func reason(r *solver.Reason) any {
	if r == nil {
		return nil
	}
	// There can be over a thousand, so they skip the general encoder's boxing.
	products := append(make(encoded, 0, 56*len(r.Products)+2), '[')
	for i, p := range r.Products {
		if i > 0 {
			products = append(products, ',')
		}
		products = strconv.AppendInt(append(products, '['), int64(p.Doubles), 10)
		products = strconv.AppendInt(append(products, ','), int64(p.Triples), 10)
		products = appendDigits(append(products, ','), p.Value)
		products = append(appendDigits(append(products, ','), p.Remainder), ']')
	}
	return object{"code", r.Code, "remainder", r.Remainder, "products", append(products, ']')}
}

func pathMap(args *arguments) (any, error) {
	s, err := solver.Solve(args.problem())
	if err != nil {
		return nil, err
	}
	return list(s.Nodes, func(node solver.Node) any {
		return object{"value", node.Value, "depth", node.Depth, "firstPath", int(node.FirstPath), "edges", list(node.Edges, func(e solver.Edge) any {
			return object{"op", e.Op.String(), "times", e.Times, "to", e.To, "paths", int(e.Paths)}
		})}
	}), nil
}
