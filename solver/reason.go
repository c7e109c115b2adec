package solver

import (
	"cmp"
	"iter"
	"slices"
)

// A Reason shows that y cannot be reached, in a way that can be checked by hand.
type Reason struct {
	// Code is "x-above-y", or "no-matching-remainder": no product leaves
	// Remainder, and adding n never changes a remainder mod n.
	Code      string
	Remainder int64     // y mod n
	Products  []Product // every x·2^a·3^b ≤ y, ascending
}

// A Product is x·2^Doubles·3^Triples, with its remainder mod n.
type Product struct {
	Doubles, Triples int
	Value, Remainder int64
}

func explain(x, y, n int64) *Reason {
	if x > y {
		return &Reason{Code: "x-above-y", Remainder: y % n}
	}
	all := slices.SortedFunc(products(x, y, n), func(p, q Product) int { return cmp.Compare(p.Value, q.Value) })
	return &Reason{Code: "no-matching-remainder", Remainder: y % n, Products: all}
}

// products yields the O(log² y) products up to y.
func products(x, y, n int64) iter.Seq[Product] {
	return func(yield func(Product) bool) {
		for b, base := 0, x; base <= y; b, base = b+1, base*3 {
			for a, value := 0, base; value <= y; a, value = a+1, value*2 {
				if !yield(Product{a, b, value, value % n}) {
					return
				}
			}
		}
	}
}
