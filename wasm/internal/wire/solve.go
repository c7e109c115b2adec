package wire

import (
	"minops/solver"
	"minops/solver/judge"
)

// typed is text as a person wrote it, and the name to refuse it under.
type typed struct{ Field, Text string }

func readNumber(in typed) (int64, error)  { return solver.ParseNumber(in.Field, in.Text) }
func readInteger(in typed) (int64, error) { return parseInteger(in.Field, in.Text) }

type pastedRow struct {
	Cells [3]string
	More  bool
}

func readRow(in struct{ Text string }) (*pastedRow, error) {
	cells, more, err := solver.ReadRow(in.Text)
	if cells == [3]string{} {
		return nil, err
	}
	return &pastedRow{cells, more}, nil
}

type problem struct{ X, Y, N number }

func (p problem) values() (x, y, n int64) { return int64(p.X), int64(p.Y), int64(p.N) }

// answered repeats the input, whose size decides between numbers and bigints.
type answered struct {
	problem
	Ops int64
}

func minOps(in problem) (answered, error) {
	ops, err := solver.MinOps(in.values())
	return answered{in, ops}, err
}

type solved struct {
	answered
	PathCount, Path int
	Steps           []solver.Step
	Reason          *solver.Reason
	Judged          bool // whether the judge could ask this input
}

// solve gives the steps of path number I, or of the first.
func solve(in struct {
	problem
	I *int64
}) (solved, error) {
	s, err := solver.Solve(in.values())
	if err != nil {
		return solved{}, err
	}
	reply := solved{answered{in.problem, s.Ops}, int(s.PathCount), 0, s.Steps, s.Reason, judge.InLimits(in.values())}
	if in.I != nil {
		reply.Path = int(*in.I)
		reply.Steps, err = s.Path(*in.I)
	}
	return reply, err
}

// pathMap gives a run of additions a node at each depth where another path has one.
// Every edge then joins two neighbouring rows of the map, and none can pass through a value.
func pathMap(in problem) ([]solver.Node, error) {
	s, err := solver.Solve(in.values())
	if err != nil {
		return nil, err
	}
	nodes := s.Nodes
	for i := 0; i < len(nodes); i++ {
		from := nodes[i]
		if len(from.Edges) == 0 || from.Edges[0].Times == 1 {
			continue
		}
		run := from.Edges[0] // an addition comes first
		times := run.Times
		for _, other := range nodes {
			if other.Depth > from.Depth {
				times = min(times, other.Depth-from.Depth)
			}
		}
		if run.Times -= times; run.Times > 0 {
			from.Edges[0].Times, from.Edges[0].To = times, len(nodes)
			nodes = append(nodes, solver.Node{Value: from.Value + times*int64(in.N), Depth: from.Depth + times,
				FirstPath: from.FirstPath, Edges: []solver.Edge{run}})
		}
	}
	return nodes, nil
}
