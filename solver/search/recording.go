package search

import (
	"slices"

	"minops/solver"
)

const (
	maxTreeNodes = 80
	maxSamples   = 128
)

// A Recording is what can be said of a whole run.
type Recording struct {
	Result
	LastStep int
	Sizes    []int // the frontier's size at every Stride-th step
	Stride   int
	Tree     []TreeNode // every push, or nil when there are too many to draw

	expanding int // index into Tree
}

// A TreeNode is one push.
type TreeNode struct {
	Item
	Op       solver.Op
	Parent   int // index into Tree, or -1
	PushedAt int
	TakenAt  int  // -1 if never
	OnPath   bool // part of the way to the answer
}

func newRecording(s *Search) Recording {
	r := Recording{Stride: 1, Tree: []TreeNode{}}
	r.observe(s)
	return r
}

func (r *Recording) observe(s *Search) {
	if s.steps&(r.Stride-1) == 0 {
		r.sample(s.waiting.size())
	}
	if r.Tree != nil {
		r.grow(s)
	}
}

func (r *Recording) sample(size int) {
	if len(r.Sizes) == maxSamples {
		for i := range maxSamples / 2 {
			r.Sizes[i] = r.Sizes[2*i]
		}
		r.Sizes, r.Stride = r.Sizes[:maxSamples/2], r.Stride*2
	}
	r.Sizes = append(r.Sizes, size)
}

func (r *Recording) grow(s *Search) {
	current := Item{s.current.value(), s.current.count()}
	switch s.event {
	case started, restarted:
		r.Tree = append(r.Tree, TreeNode{Item: current, Parent: -1, PushedAt: s.steps, TakenAt: -1})
	case pushed:
		next := Item{s.next, current.Count + s.costs[s.op]}
		r.Tree = append(r.Tree, TreeNode{Item: next, Op: s.op, Parent: r.expanding, PushedAt: s.steps, TakenAt: -1})
	case left:
		r.expanding = r.Tree[r.expanding].Parent
	case taken, skipped, arrived, returned, found:
		for i, node := range r.Tree {
			if node.TakenAt < 0 && node.Item == current && node.Op == s.current.op() {
				r.Tree[i].TakenAt, r.expanding = s.steps, i
				break
			}
		}
	}
	if len(r.Tree) > maxTreeNodes {
		r.Tree = nil
	}
}

func (r *Recording) finish(s *Search) {
	r.Result, r.LastStep = s.Result(), s.steps
	if s.recursive {
		r.expanding = slices.IndexFunc(r.Tree, func(node TreeNode) bool { return node.Item == Item{s.goal, r.Answer} })
	}
	for i := r.expanding; s.event == found && r.Tree != nil && i >= 0; i = r.Tree[i].Parent {
		r.Tree[i].OnPath = true
	}
}
