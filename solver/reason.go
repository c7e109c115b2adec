package solver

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
	return &Reason{Code: "no-matching-remainder", Remainder: y % n, Products: products(x, y, n)}
}

// products lists the O(log² y) products up to y. The next is always the double
// or the triple of an earlier one, so they come out ascending.
func products(x, y, n int64) []Product {
	list := []Product{{Value: x, Remainder: x % n}}
	for toDouble, toTriple := 0, 0; ; {
		double, triple := list[toDouble].Value*2, list[toTriple].Value*3
		value := min(double, triple)
		if value > y {
			return list
		}
		var next Product
		if value == double {
			next = Product{list[toDouble].Doubles + 1, list[toDouble].Triples, value, value % n}
			toDouble++
		}
		if value == triple {
			next = Product{list[toTriple].Doubles, list[toTriple].Triples + 1, value, value % n}
			toTriple++
		}
		list = append(list, next)
	}
}
