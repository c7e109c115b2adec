package search

import "slices"

// A frontier holds the values that wait. Its order is what tells the searches apart.
type frontier interface {
	push(entry)
	take(table []entry) (e entry, work int)
	size() int
	// clone returns a frontier that goes on independently, as long as it is
	// given the same pushes as the original.
	clone() frontier
}

const blockSize = 1 << 10

// A queue has a head index and grows in blocks, so it never moves an element.
// A block is only appended to, which lets clones share it.
type queue struct {
	blocks     []*[blockSize]entry
	head, tail int
}

func newQueue(*Search) frontier { return &queue{} }

func (q *queue) push(e entry) {
	if q.tail == len(q.blocks)*blockSize {
		q.blocks = append(q.blocks, new([blockSize]entry))
	}
	q.blocks[q.tail/blockSize][q.tail%blockSize] = e
	q.tail++
}

func (q *queue) at(i int) entry { return q.blocks[i/blockSize][i%blockSize] }
func (q *queue) first() entry   { return q.at(q.head) }

func (q *queue) take([]entry) (entry, int) {
	e := q.first()
	if q.head++; q.head%blockSize == 0 {
		q.blocks[q.head/blockSize-1] = nil
	}
	return e, 1
}

func (q *queue) size() int       { return q.tail - q.head }
func (q *queue) copied() queue   { return queue{slices.Clone(q.blocks), q.head, q.tail} }
func (q *queue) clone() frontier { return new(q.copied()) }

type stack struct{ entries []entry }

func newStack(*Search) frontier { return &stack{} }

func (s *stack) push(e entry)    { s.entries = append(s.entries, e) }
func (s *stack) size() int       { return len(s.entries) }
func (s *stack) copied() stack   { return stack{slices.Clone(s.entries)} }
func (s *stack) clone() frontier { return new(s.copied()) }

func (s *stack) take([]entry) (entry, int) {
	last := len(s.entries) - 1
	e := s.entries[last]
	s.entries = s.entries[:last]
	return e, 1
}

// sort puts the lowest count on top and returns its work. Insertion sort is
// linear on a nearly sorted stack, as the languages' own sorts are.
func (s *stack) sort() (work int) {
	entries := s.entries
	for i := 1; i < len(entries); i++ {
		e, at := entries[i], i
		for ; at > 0 && entries[at-1].count() < e.count(); at-- {
			entries[at] = entries[at-1]
		}
		entries[at] = e
		work += 1 + 2*(i-at)
	}
	return work
}

// A shiftQueue is an array that closes the gap after each take.
type shiftQueue struct{ stack }

func newShiftQueue(*Search) frontier { return &shiftQueue{} }

func (q *shiftQueue) clone() frontier { return &shiftQueue{q.copied()} }

func (q *shiftQueue) take([]entry) (entry, int) {
	e := q.entries[0]
	moved := copy(q.entries, q.entries[1:])
	q.entries = q.entries[:moved]
	return e, 1 + moved
}

// A sweep reads the table from left to right, and needs no pushes.
type sweep struct{ next, low, high int64 }

func newSweep(s *Search) frontier { return &sweep{s.low, s.low, s.high} }

func (s *sweep) push(entry)      {}
func (s *sweep) size() int       { return int(s.high - s.next + 1) }
func (s *sweep) clone() frontier { return new(*s) }

func (s *sweep) take(table []entry) (entry, int) {
	s.next++
	if e := table[s.next-1-s.low]; e != 0 {
		return e, 1
	}
	return newEntry(s.next-1, -1, 0), 1
}

// lanes is a priority queue with one lane per operation. Counts are taken in
// rising order and a lane adds a fixed cost, so each lane is sorted already.
type lanes [3]queue

func newLanes(*Search) frontier { return &lanes{} }

func (l *lanes) push(e entry)    { l[e.op()].push(e) }
func (l *lanes) size() int       { return l[0].size() + l[1].size() + l[2].size() }
func (l *lanes) clone() frontier { return &lanes{l[0].copied(), l[1].copied(), l[2].copied()} }

func (l *lanes) take([]entry) (entry, int) {
	var cheapest *queue
	for i := range l {
		if l[i].size() > 0 && (cheapest == nil || l[i].first().count() < cheapest.first().count()) {
			cheapest = &l[i]
		}
	}
	e, work := cheapest.take(nil)
	return e, work + len(l) - 1
}

// A deque takes free moves at its front and the others at its back.
type deque struct {
	costs [3]int64
	front stack
	back  queue
}

func newDeque(s *Search) frontier { return &deque{costs: s.costs} }

func (d *deque) size() int       { return d.front.size() + d.back.size() }
func (d *deque) clone() frontier { return &deque{d.costs, d.front.copied(), d.back.copied()} }

func (d *deque) push(e entry) {
	if d.costs[e.op()] == 0 {
		d.front.push(e)
	} else {
		d.back.push(e)
	}
}

func (d *deque) take([]entry) (entry, int) {
	if d.front.size() > 0 {
		return d.front.take(nil)
	}
	return d.back.take(nil)
}
