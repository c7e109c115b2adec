package judge

import (
	"cmp"
	"slices"

	"minops/solver"
)

// An OwnNode is a value in the tree of a program's search. The root is first, and a parent precedes its children.
type OwnNode struct {
	Value, Parent int
	Op            solver.Op
	// Move indexes the move that made it. It is -1 for the root, and for a value of the path that the run did not make.
	Move int
	// Copy counts the times that its value has been kept, up to this one. It is 0 if this one was not kept.
	Copy int
	// IsRepeat says that the run went on from it, and had done so from the same value before.
	IsRepeat bool
	// OnPath says that the move to it is one of a shortest path.
	OnPath bool

	depth, keptAt int
	isTaken       bool
}

// tree is nil if the run keeps moves in both directions.
func (r *run) tree(moves []OwnMove, order string) (nodes []OwnNode, backward bool) {
	down := cmp.Or(r.backward, r.written) > 0
	for _, m := range moves {
		if m.Down != down && len(m.Keeps) > 0 {
			return nil, false
		}
	}
	// A table may fill each cell from those that lead to it. Its counts then flow against its arithmetic.
	pulls := order == "sweep" && len(moves) > 0 && down == (moves[0].From <= moves[len(moves)-1].From) &&
		(down || moves[0].From != int(r.X))
	return r.withPath(r.grow(moves, order, down, pulls), down != pulls), down != pulls
}

// grow hangs each turn's moves under a kept copy of its value. Moves from values that the root does not lead to are
// left out. It is nil if copies wait on several levels, and the order does not say which was taken.
func (r *run) grow(moves []OwnMove, order string, down, pulls bool) []OwnNode {
	origin, _ := walk{r.Case, down != pulls}.ends()
	nodes := []OwnNode{{Value: int(origin), Parent: -1, Move: -1, Copy: 1, keptAt: -1}}
	// These hold indexes of nodes: by value, the kept ones and the latest that was taken; by turn, its own.
	copies, taken, ofTurn := map[int][]int{int(origin): {0}}, map[int]int{}, map[int]int{}
	level := 0
	for i, m := range moves {
		from, to, turn := m.From, m.To, m.Turn
		if pulls {
			from, to, turn = to, from, to
		}
		if m.Down != down {
			continue
		}
		parent, isKnown := ofTurn[turn]
		if !isKnown {
			earlier, isRepeat := taken[from]
			// A set holds a value once, so its other copies stay behind on their level.
			lowest := 0
			if isRepeat && order == "levels" {
				lowest = level
			}
			var isSure bool
			switch parent, isSure = takenNext(nodes, copies[from], m.Computed, lowest, order); {
			case !isSure:
				return nil
			case parent >= 0:
				nodes[parent].IsRepeat, nodes[parent].isTaken, level = isRepeat, true, nodes[parent].depth
			case isRepeat:
				parent = earlier
			default:
				continue
			}
			taken[from], ofTurn[turn] = parent, parent
		}
		node := OwnNode{Value: to, Parent: parent, Op: m.Op, Move: i, depth: nodes[parent].depth + 1}
		if len(m.Keeps) > 0 {
			// A recursion over a list of moves keeps them in another order than it worked them out.
			node.keptAt, node.Copy = m.Keeps[0], 1
			for _, other := range copies[to] {
				if nodes[other].keptAt <= node.keptAt {
					node.Copy++
				} else {
					nodes[other].Copy++
				}
			}
			copies[to] = append(copies[to], len(nodes))
		}
		nodes = append(nodes, node)
	}
	return nodes
}

// takenNext chooses among the copies that wait at that event, on the lowest level or below it: the newest for a search
// along paths, and otherwise the first that has the fewest moves. It is -1 if none waits.
func takenNext(nodes []OwnNode, copies []int, event, lowest int, order string) (best int, isSure bool) {
	best, isSure = -1, true
	for _, i := range copies {
		switch node := nodes[i]; {
		case node.isTaken || node.keptAt >= event || node.depth < lowest:
		case best < 0:
			best = i
		case order == "":
			isSure = isSure && node.depth == nodes[best].depth
		case order == "paths" && node.keptAt > nodes[best].keptAt, order != "paths" && node.depth < nodes[best].depth:
			best = i
		}
	}
	return best, isSure
}

// withPath marks the shortest path of which the run made the most, and adds the values of it that are missing.
func (r *run) withPath(nodes []OwnNode, backward bool) []OwnNode {
	const mostMoves = 40
	path := r.closestPath()
	if nodes == nil || len(path) > mostMoves {
		return nodes
	}
	if backward {
		slices.Reverse(path)
	}
	parent := 0
	for depth, move := range path {
		from, to := move.From, move.To
		if backward {
			from, to = to, from
		}
		// Of equal values, the one to take is kept, leads on, and hangs under the one before.
		best, bestScore := len(nodes), 0
		for i, node := range nodes {
			if node.depth != depth+1 || node.Value != to || nodes[node.Parent].Value != from {
				continue
			}
			leadsOn := slices.ContainsFunc(nodes[i:], func(child OwnNode) bool { return child.Parent == i })
			score := 1
			for _, holds := range []bool{node.Copy > 0, leadsOn, node.Parent == parent, node.Op == move.Op} {
				if score *= 2; holds {
					score++
				}
			}
			if score > bestScore {
				best, bestScore = i, score
			}
		}
		if best == len(nodes) {
			nodes = append(nodes, OwnNode{Value: to, Parent: parent, Op: move.Op, Move: -1, depth: depth + 1})
		}
		nodes[best].OnPath, parent = true, best
	}
	return nodes
}
