package search

// A marking says when a search records a value in its table.
type marking uint8

const (
	never       marking = iota
	onPush              // a value enters the frontier once
	onTake              // it may wait there several times, but is expanded once
	whenCheaper         // it enters again whenever its count improves
)

// A strategy is one textbook search: the same loop with different choices.
type strategy struct {
	id        string
	frontier  func(*Search) frontier
	marking   marking
	backward  bool  // from y, by -n, ÷2 and ÷3
	greedy    bool  // tries ÷3 first, and keeps only the first move that fits
	recursive bool  // follows each move at once, and keeps the least count at y
	distances bool  // its code reads a count from the table, and not from the queue
	fullTable bool  // the table reaches MaxY whatever y is
	twice     bool  // runs again without clearing the table
	sorted    bool  // sorts its stack after every expansion
	maxCost   int64 // 0 where every operation costs 1
}

// In the order to teach them: right, wrong, too slow, with costs.
var strategies = []strategy{
	{id: "bfs", frontier: newQueue, marking: onPush},
	{id: "reverse-bfs", frontier: newQueue, marking: onPush, backward: true},
	{id: "dp", frontier: newSweep, marking: whenCheaper},
	{id: "bfs-distance", frontier: newQueue, marking: onPush, distances: true},
	{id: "bfs-mark-on-pop", frontier: newQueue, marking: onTake},
	{id: "bfs-full-table", frontier: newQueue, marking: onPush, fullTable: true},
	{id: "greedy", frontier: newStack, marking: never, backward: true, greedy: true},
	{id: "dfs-visited", frontier: newCalls, marking: onPush, recursive: true},
	{id: "stack", frontier: newStack, marking: onTake},
	{id: "bfs-stale-table", frontier: newQueue, marking: onPush, twice: true},
	{id: "dfs", frontier: newCalls, marking: never, recursive: true},
	{id: "bfs-shift", frontier: newShiftQueue, marking: onTake},
	{id: "bfs-no-visited", frontier: newQueue, marking: never},
	{id: "stack-sort", frontier: newStack, marking: onTake, sorted: true},
	{id: "dijkstra", frontier: newLanes, marking: whenCheaper, maxCost: maxCost},
	{id: "zero-one-bfs", frontier: newDeque, marking: whenCheaper, maxCost: 1},
}

func strategyOf(id string) (strategy, bool) {
	for _, s := range strategies {
		if s.id == id {
			return s, true
		}
	}
	return strategy{}, false
}
