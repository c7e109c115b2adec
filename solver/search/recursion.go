package search

import "minops/solver"

// calls are those of a recursion that are in progress. There may be a million,
// so it keeps only the innermost and the twenty or fewer that a multiplication
// made. The others follow from these, which keeps a checkpoint small.
type calls struct {
	n         int64
	innermost entry
	products  stack
}

func newCalls(s *Search) frontier { return &calls{n: s.n} }

func (c *calls) size() int       { return int(c.innermost.count()) + 1 }
func (c *calls) clone() frontier { return &calls{c.n, c.innermost, c.products.copied()} }

func (c *calls) push(e entry) {
	if c.innermost = e; e.op() != solver.Add {
		c.products.push(e)
	}
}

// take ends the innermost call.
func (c *calls) take([]entry) (entry, int) {
	e := c.innermost
	if e.op() != solver.Add {
		c.products.take(nil)
	}
	switch last := c.products.size() - 1; {
	case e.count() == 0:
		c.innermost = 0
	case last >= 0 && c.products.entries[last].count() == e.count()-1:
		c.innermost = c.products.entries[last]
	default:
		caller, _ := e.op().Undo(e.value(), c.n)
		c.innermost = newEntry(caller, e.count()-1, solver.Add)
	}
	return e, 1
}

// recurse is a step of a recursion. A call begins right after the move that
// made it, and one that reaches y ends only itself.
func (s *Search) recurse(c *calls) event {
	if s.event == started || s.event == pushed {
		return s.enter(c)
	}
	if s.movesDone < noMovesLeft {
		return s.tryMove()
	}
	ended, work := c.take(nil)
	s.work += work
	if c.size() > 0 {
		s.current, s.next, s.movesDone = c.innermost, ended.value(), int(ended.op())+1
		return left
	}
	if s.best == nil {
		return exhausted
	}
	s.current = s.best.innermost
	for rest := s.best.clone(); rest.size() > 0; {
		e, _ := rest.take(nil)
		s.arrivals[e.value()-s.low] = 1 + uint8(e.op())
	}
	return found
}

func (s *Search) enter(c *calls) event {
	if s.current = c.innermost; s.current.value() != s.goal {
		s.movesDone = 0
		return taken
	}
	if s.best == nil || c.size() < s.best.size() {
		s.best = c.clone().(*calls)
	}
	s.movesDone = noMovesLeft
	return arrived
}
