package search

import (
	"math/bits"
	"slices"

	"minops/solver"
)

const (
	shownEntries = 10
	tallyBins    = 64
	shownCells   = 64 // on each side of the one in use
)

// A Frame is the state of a search after one step.
type Frame struct {
	// Event is start, again, take, skip, empty, push, seen, outside,
	// indivisible, sort, arrive, back, return, found, exhausted or budget.
	Event   string
	Current Item      // the value being expanded
	Op      solver.Op // for a move: which one, and where it led
	Next    Item      // for "back": the call that has ended
	Best    int64     // of a recursion: the least count at y so far, or -1

	Size    int    // of the queue, stack or calls, or the cells of the table still to read
	Waiting []Item // the first of them, in the order they will be taken

	Levels     []int // pushes per LevelWidth counts, from count 0
	LevelWidth int
	Coverage   []int // pushes per RangeWidth values, from Low to High
	RangeWidth int
	Low, High  int64

	// Cells are the counts in the table from the value FirstCell on, around the
	// one in use, with -1 for an empty cell. There are none without a table.
	Cells     []int
	FirstCell int64
	// The steps at which the search went deeper than before, on either side of this one.
	PreviousLevel, NextLevel int
	StartsLevel              bool // this is such a step
	// Moved counts the elements that taking from the front of an array has moved so far.
	Moved int
}

// An Item is a value with its count, which is -1 for an empty table cell.
type Item struct{ Value, Count int64 }

func (m moment) frame() Frame {
	t := &m.tally
	f := Frame{
		Event: eventNames[m.event], Current: Item{m.current.value(), m.current.count()},
		Op: m.op, Next: Item{m.next, m.current.count() + m.costs[m.op]},
		Size:   m.waiting.size(),
		Levels: slices.Clone(t.levels[:t.top>>t.levelShift+1]), LevelWidth: 1 << t.levelShift,
		Coverage: slices.Clone(t.coverage[:(m.high-m.low)>>t.rangeShift+1]), RangeWidth: 1 << t.rangeShift,
		Low: m.low, High: m.high, Moved: m.moved, Best: -1,
	}
	if m.best != nil {
		f.Best = m.best.innermost.count()
	}
	f.FirstCell, f.Cells = m.cells()
	for rest := m.waiting.clone(); rest.size() > 0 && len(f.Waiting) < shownEntries; {
		e, _ := rest.take(m.table)
		f.Waiting = append(f.Waiting, Item{e.value(), e.count()})
	}
	return f
}

func (m moment) cells() (first int64, counts []int) {
	centre := m.current.value()
	if _, sweeps := m.waiting.(*sweep); !sweeps && (m.event == pushed || m.event == seen) {
		centre = m.next
	}
	first = max(m.low, centre-shownCells)
	for value := first; len(m.table) > 0 && value <= min(m.high, centre+shownCells); value++ {
		counts = append(counts, int(m.table[value-m.low].count()))
	}
	return first, counts
}

// A tally sums the pushes so far into a fixed number of bins.
type tally struct {
	levels, coverage       [tallyBins]int
	levelShift, rangeShift uint
	top                    int64 // the highest count so far
}

func newTally(s *Search) tally {
	t := tally{rangeShift: uint(bits.Len64(uint64(s.high-s.low) / tallyBins))}
	t.add(s.origin-s.low, 0)
	return t
}

func (t *tally) add(cell, count int64) {
	for count>>t.levelShift >= tallyBins {
		var merged [tallyBins]int
		for bin, pushes := range t.levels {
			merged[bin/2] += pushes
		}
		t.levels = merged
		t.levelShift++
	}
	t.top = max(t.top, count)
	t.levels[count>>t.levelShift]++
	t.coverage[cell>>t.rangeShift]++
}
