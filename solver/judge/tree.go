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

	index, depth, keptAt int
}

// tree is nil if the run keeps moves in both directions.
func (r *run) tree(moves []OwnMove, order string) (nodes []OwnNode, backward bool) {
	down := cmp.Or(r.backward, r.written) > 0
	if slices.ContainsFunc(moves, func(m OwnMove) bool { return m.Down != down && len(m.Keeps) > 0 }) {
		return nil, false
	}
	// A table may fill each cell from those that lead to it. Its counts then flow against its arithmetic.
	pulls := order == "sweep" && len(moves) > 0 && down == (moves[0].From <= moves[len(moves)-1].From) &&
		(down || moves[0].From != int(r.X))
	for _, node := range r.grow(moves, order, down, pulls) {
		nodes = append(nodes, *node)
	}
	return r.withPath(nodes, down != pulls), down != pulls
}

// grow hangs each turn's moves under a kept copy of its value. Moves from values that the root does not lead to are
// left out. It is nil if copies wait on several levels, and the order does not say which was taken.
func (r *run) grow(moves []OwnMove, order string, down, pulls bool) []*OwnNode {
	origin, _ := walk{r.Case, down != pulls}.ends()
	nodes := []*OwnNode{{Value: int(origin), Parent: -1, Move: -1, keptAt: -1}}
	waiting, taken, ofTurn := map[int][]*OwnNode{int(origin): {nodes[0]}}, map[int]*OwnNode{}, map[int]*OwnNode{}
	level := 0
	for i, m := range moves {
		from, to, parent := m.From, m.To, ofTurn[m.Turn]
		if pulls {
			from, to, parent = to, from, taken[to]
		}
		if m.Down != down {
			continue
		}
		isRepeat := taken[from] != nil
		// A set holds a value once, so its other copies stay behind on their level.
		isReady := func(n *OwnNode) bool {
			return n.keptAt < m.Computed && !(isRepeat && order == "levels" && n.depth < level)
		}
		if choices := where(waiting[from], isReady); parent == nil && len(choices) > 0 {
			parent = slices.MinFunc(choices, func(a, b *OwnNode) int { return a.depth - b.depth })
			if order == "paths" {
				parent = slices.MaxFunc(choices, byKeeping)
			} else if order == "" && slices.ContainsFunc(choices, func(n *OwnNode) bool { return n.depth > parent.depth }) {
				return nil
			}
			waiting[from] = slices.DeleteFunc(waiting[from], func(n *OwnNode) bool { return n == parent })
			parent.IsRepeat, taken[from], level = isRepeat, parent, parent.depth
		}
		if parent = cmp.Or(parent, taken[from]); parent == nil {
			continue
		}
		node := &OwnNode{Value: to, Parent: parent.index, Op: m.Op, Move: i, index: len(nodes), depth: parent.depth + 1}
		if len(m.Keeps) > 0 {
			node.keptAt, waiting[to] = m.Keeps[0], append(waiting[to], node)
		}
		nodes, ofTurn[m.Turn] = append(nodes, node), parent
	}
	copies := map[int]int{}
	for _, node := range slices.SortedStableFunc(slices.Values(nodes), byKeeping) {
		if node.keptAt != 0 {
			copies[node.Value]++
			node.Copy = copies[node.Value]
		}
	}
	return nodes
}

func byKeeping(a, b *OwnNode) int { return a.keptAt - b.keptAt }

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
