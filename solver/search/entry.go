package search

import "minops/solver"

// An entry is a value, its count and the operation that led to it, packed so
// that nine million fit in 72 MB. It holds count + 1, which keeps "0 steps"
// apart from the zero entry, "not seen".
type entry int64

const valueBits, opBits = 20, 2 // MaxY < 2^20; counts stay below MaxY·maxCost < 2^40

func newEntry(value, count int64, op solver.Op) entry {
	return entry(((count+1)<<opBits|int64(op))<<valueBits | value)
}

func (e entry) value() int64  { return int64(e) & (1<<valueBits - 1) }
func (e entry) op() solver.Op { return solver.Op(e >> valueBits & (1<<opBits - 1)) }
func (e entry) count() int64  { return int64(e>>(valueBits+opBits)) - 1 }
