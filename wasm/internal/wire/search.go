package wire

import (
	"runtime"

	"minops/solver/search"
)

// request reads the id, x, y, n, the three costs and the budget.
func (a *arguments) request() search.Request {
	id := a.text()
	x, y, n := a.problem()
	r := search.NewRequest(id, x, y, n)
	for i := range r.Costs {
		r.Costs[i] = a.integer("costs")
	}
	r.Budget = a.integer("budget")
	return r
}

// A slot holds the one value made for the latest request.
type slot[T any] struct {
	request search.Request
	value   *T
}

func (s *slot[T]) get(args *arguments, start func(search.Request) (*T, error)) (*T, error) {
	request := args.request()
	if args.err != nil {
		return nil, args.err
	}
	var err error
	if s.value == nil || s.request != request {
		s.clear()
		s.request = request
		s.value, err = start(request)
	}
	return s.value, err
}

// clear collects at once what a large search leaves, since wasm memory that
// has grown never shrinks.
func (s *slot[T]) clear() {
	const largeY = 10_000
	large := s.value != nil && (s.request.Y > largeY || s.request.ID == "bfs-full-table" || s.request.ID == "bfs-no-visited")
	if s.value = nil; large {
		runtime.GC()
	}
}

func result(r search.Result) object {
	var answer any
	if r.Finished {
		answer = r.Answer
	}
	return object{"answer", answer, "pushes", r.Pushes, "work", r.Work, "peak", r.Peak, "path", steps(r.Path)}
}

// run advances a search by the given work. Its reply has a result once the search has ended.
func (s *Session) run(args *arguments) (any, error) {
	running, err := s.running.get(args, search.Start)
	if err != nil {
		return nil, err
	}
	if !running.Advance(int(args.integer("work"))) {
		return object{"work", running.Result().Work}, nil
	}
	defer s.running.clear()
	r := running.Result()
	return object{"work", r.Work, "result", result(r)}, nil
}

// record is run for the search that is being watched.
func (s *Session) record(args *arguments) (any, error) {
	player, err := s.player.get(args, search.NewPlayer)
	if err != nil {
		return nil, err
	}
	work, r := player.Record(int(args.integer("work")))
	if r == nil {
		return object{"work", work}, nil
	}
	tree := list(r.Tree, func(node search.TreeNode) any {
		return append(item(node.Item), "op", node.Op.String(), "parent", node.Parent, "pushedAt", node.PushedAt, "takenAt", node.TakenAt, "onPath", node.OnPath)
	})
	return object{"work", work, "result", append(result(r.Result), "lastStep", r.LastStep, "sizes", numbers(r.Sizes), "stride", r.Stride, "tree", tree)}, nil
}

func (s *Session) seek(args *arguments) (any, error) {
	player, err := s.player.get(args, search.NewPlayer)
	if err != nil {
		return nil, err
	}
	number := int(args.integer("step"))
	f, err := player.Seek(number)
	return object{
		"step", number, "event", f.Event, "current", item(f.Current), "op", f.Op.String(), "next", item(f.Next),
		"pushes", f.Pushes, "work", f.Work, "size", f.Size, "waiting", list(f.Waiting, func(i search.Item) any { return item(i) }),
		"levels", numbers(f.Levels), "levelWidth", f.LevelWidth, "coverage", numbers(f.Coverage), "rangeWidth", f.RangeWidth,
		"low", int(f.Low), "high", int(f.High),
	}, err
}

func item(i search.Item) object { return object{"value", i.Value, "count", int(i.Count)} }
