package wire

import (
	"runtime"

	"minops/solver/search"
)

func strategies(none) ([]search.Traits, error) { return search.Strategies(), nil }

// A searchRequest has the default costs and budget where it leaves them out.
type searchRequest struct {
	Strategy string
	problem
	Costs  *[3]int64
	Budget *int64
}

func (in searchRequest) request() search.Request {
	x, y, n := in.values()
	r := search.NewRequest(in.Strategy, x, y, n)
	if in.Costs != nil {
		r.Costs = *in.Costs
	}
	if in.Budget != nil {
		r.Budget = *in.Budget
	}
	return r
}

// A slot holds the one value made for the latest request.
type slot[T any] struct {
	request search.Request
	value   *T
}

func (s *slot[T]) get(request search.Request, start func(search.Request) (*T, error)) (_ *T, err error) {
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
	large := s.value != nil && s.request.Large()
	if s.value = nil; large {
		runtime.GC()
	}
}

// A slice asks for about that much more Work on a search.
type slice struct {
	searchRequest
	Work int
}

// progress has a Result once the search has ended.
type progress[T any] struct {
	Work, Budget int
	Result       *T
}

func (s *Session) run(in slice) (reply progress[search.Result], err error) {
	request := in.request()
	running, err := s.running.get(request, search.Start)
	if err != nil {
		return reply, err
	}
	ended := running.Advance(in.Work)
	result := running.Result()
	reply.Work, reply.Budget = result.Work, int(request.Budget)
	if ended {
		reply.Result = &result
		s.running.clear()
	}
	return reply, nil
}

// record is run for the search that is being watched.
func (s *Session) record(in slice) (reply progress[search.Recording], err error) {
	request := in.request()
	player, err := s.player.get(request, search.NewPlayer)
	if err != nil {
		return reply, err
	}
	reply.Budget = int(request.Budget)
	reply.Work, reply.Result = player.Record(in.Work)
	return reply, nil
}

type frame struct {
	Step int
	search.Frame
}

func (s *Session) seek(in struct {
	searchRequest
	Step int
}) (frame, error) {
	player, err := s.player.get(in.request(), search.NewPlayer)
	if err != nil {
		return frame{}, err
	}
	f, err := player.Seek(in.Step)
	return frame{in.Step, f}, err
}
