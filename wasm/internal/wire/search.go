package wire

import (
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
	if len(s.running) > 0 && s.running[0].request != request {
		s.running.keep(0)
	}
	running, err := s.running.get(request, search.Start)
	if err != nil {
		return reply, err
	}
	ended := running.Advance(in.Work)
	result := running.Result()
	reply.Work, reply.Budget = result.Work, int(request.Budget)
	if ended {
		reply.Result = &result
		s.running.keep(0)
	}
	return reply, nil
}

// record is run for the search that is being watched.
func (s *Session) record(in slice) (reply progress[search.Recording], err error) {
	request := in.request()
	player, err := s.players.get(request, s.newPlayer)
	if err != nil {
		return reply, err
	}
	reply.Budget = int(request.Budget)
	reply.Work, reply.Result = player.Record(in.Work)
	s.dropOldRecordings(0)
	return reply, nil
}

// newPlayer makes room first, so that the new table takes the place of an old one. A table needs up to 8 MB in
// one piece, and small blocks soon break up a place that stands free. The memory would then grow, with much of it idle.
func (s *Session) newPlayer(request search.Request) (*search.Player, error) {
	if request.Large() {
		s.dropOldRecordings(24 << 20)
	}
	return search.NewPlayer(request)
}

// dropOldRecordings leaves room for that many bytes. It always spares two, which one widget may show side by side.
func (s *Session) dropOldRecordings(bytes int) {
	const spared, most, mostBytes = 2, 16, 72 << 20
	for i, kept := range s.players {
		if bytes += kept.value.Bytes(); i >= most || i >= spared && bytes > mostBytes {
			s.players.keep(i)
			return
		}
	}
}

type frame struct {
	Step int
	search.Frame
}

func (s *Session) seek(in struct {
	searchRequest
	Step int
}) (frame, error) {
	player, err := s.players.get(in.request(), s.newPlayer)
	if err != nil {
		return frame{}, err
	}
	f, err := player.Seek(in.Step)
	return frame{in.Step, f}, err
}
