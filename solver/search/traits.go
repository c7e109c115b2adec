package search

// Traits say how a search differs from the others, for those who present it.
type Traits struct {
	ID     string
	Holder string // where values wait: queue, stack, calls, table, heap, deque or none
	Marks  string // when a value is marked: push, take, cheaper or never

	MaxCost int64 // the highest cost that it takes, or 0 if it is not Weighted

	Backward  bool // from y, by -n, ÷2 and ÷3
	Weighted  bool // it uses Request.Costs
	Distances bool // one table of distance + 1 holds both its marks and its counts
	Shifts    bool // each take moves the rest of the queue
	Sorted    bool // it sorts after every expansion
	FullTable bool // its table reaches MaxY whatever y is
	Twice     bool // it runs again without clearing its table
}

// Strategies lists every search, in the order to teach them.
func Strategies() (list []Traits) {
	for _, s := range strategies {
		list = append(list, s.traits())
	}
	return list
}

func (s strategy) traits() Traits {
	t := Traits{
		ID: s.id, Marks: [...]string{never: "never", onPush: "push", onTake: "take", whenCheaper: "cheaper"}[s.marking],
		Backward: s.backward, Weighted: s.maxCost > 0, Sorted: s.sorted, FullTable: s.fullTable, Twice: s.twice,
		Distances: s.distances, MaxCost: s.maxCost,
	}
	switch s.frontier(new(Search)).(type) {
	case *queue:
		t.Holder = "queue"
	case *shiftQueue:
		t.Holder, t.Shifts = "queue", true
	case *stack:
		t.Holder = "stack"
	case *calls:
		t.Holder = "calls"
	case *sweep:
		t.Holder = "table"
	case *lanes:
		t.Holder = "heap"
	case *deque:
		t.Holder = "deque"
	}
	if s.greedy { // its stack never holds more than the one next value
		t.Holder = "none"
	}
	return t
}
