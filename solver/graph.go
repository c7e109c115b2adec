package solver

import (
	"math"
	"slices"
)

// A Node is a value on at least one shortest path. The values inside the
// leading run of additions are left out where no path leaves or joins it.
type Node struct {
	Value     int64
	Depth     int64  // operations from x
	FirstPath int64  // the lowest number of a path through this node
	Edges     []Edge // in the order of Op

	inward, onward int64 // shortest paths from x to here, and from here to y
}

// An Edge is a step that some shortest path takes.
type Edge struct {
	Op    Op
	Times int64
	To    int   // index into Solution.Nodes
	Paths int64 // how many shortest paths take it
}

func shortestPathGraph(x, y, n, ops int64) []Node {
	depths := shortestPathValues(x, y, n, ops)
	values := make([]int64, 0, len(depths))
	for value := range depths {
		values = append(values, value)
	}
	slices.Sort(values)
	nodes := make([]Node, len(values))
	for i, value := range values {
		nodes[i] = Node{Value: value, Depth: depths[value], FirstPath: math.MaxInt64}
	}
	link(nodes, n)
	countPaths(nodes)
	return nodes
}

// shortestPathValues maps each node's value to its depth, by following the
// best orders through the table of every product that achieves ops.
func shortestPathValues(x, y, n, ops int64) map[int64]int64 {
	depths := map[int64]int64{x: 0}
	table := make(digitTable, maxTriples+1)
	for _, p := range products(x, y, n) {
		if p.Remainder != y%n {
			continue
		}
		a, b, k := p.Doubles, p.Triples, (y-p.Value)/n
		lead := k / (p.Value / x)
		digits := ops - int64(a+b) - lead
		if digits < 0 || table.fill(k, a, b, digits+1) != digits {
			continue
		}
		var seen [maxTriples + 1]uint64
		// At cell (i, j), i doublings and j triplings, worth scale, are still to come.
		var visit func(i, j int, scale, value, depth int64)
		visit = func(i, j int, scale, value, depth int64) {
			if seen[j]>>i&1 == 1 {
				return
			}
			seen[j] |= 1 << i
			depths[value] = depth
			multiply := func(m int64, nextI, nextJ int) {
				adds := k / (scale / m) % m
				if int64(table[nextJ][nextI])+adds != int64(table[j][i]) {
					return
				}
				for added := range adds {
					depths[value*m+added*n] = depth + 1 + added
				}
				visit(nextI, nextJ, scale/m, value*m+adds*n, depth+1+adds)
			}
			if i > 0 {
				multiply(2, i-1, j)
			}
			if j > 0 {
				multiply(3, i, j-1)
			}
		}
		visit(a, b, p.Value/x, x+lead*n, lead)
	}
	return depths
}

// link joins the nodes. Any operation that leads from one node to another one
// level deeper is part of a shortest path.
func link(nodes []Node, n int64) {
	x, nextOnRun := nodes[0].Value, -1
	index := make(map[int64]int, len(nodes))
	for i := len(nodes) - 1; i >= 0; i-- {
		node := &nodes[i]
		index[node.Value] = i
		gap := node.Value - x
		onRun := gap%n == 0 && gap/n == node.Depth
		if onRun {
			if nextOnRun >= 0 {
				node.Edges = append(node.Edges, Edge{Op: Add, Times: nodes[nextOnRun].Depth - node.Depth, To: nextOnRun})
			}
			nextOnRun = i
		}
		for op := range Triple + 1 {
			to, found := index[op.Apply(node.Value, n)]
			if found && nodes[to].Depth == node.Depth+1 && !(onRun && op == Add) {
				node.Edges = append(node.Edges, Edge{Op: op, Times: 1, To: to})
			}
		}
	}
}

// countPaths relies on ascending values being a topological order.
func countPaths(nodes []Node) {
	nodes[len(nodes)-1].onward = 1
	for i := len(nodes) - 1; i >= 0; i-- {
		for _, edge := range nodes[i].Edges {
			nodes[i].onward += nodes[edge.To].onward
		}
	}
	nodes[0].inward, nodes[0].FirstPath = 1, 0
	for _, node := range nodes {
		number := node.FirstPath
		for e, edge := range node.Edges {
			next := &nodes[edge.To]
			node.Edges[e].Paths = node.inward * next.onward
			next.inward += node.inward
			next.FirstPath = min(next.FirstPath, number)
			number += next.onward
		}
	}
}
