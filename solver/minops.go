// Why the answer is the minimum
//
// A path with a doublings and b triplings ends at x·2^a·3^b + n·K for a whole
// K ≥ 0, because each addition is scaled by the multiplications after it. So y
// is reachable exactly when some product x·2^a·3^b ≤ y has y's remainder mod n,
// and that product fixes K.
//
// m additions straight after ×m can be traded for one addition before it, which
// is shorter. So in every shortest path at most one addition follows a ×2 and at
// most two follow a ×3: read from the end, the additions are the digits of K in
// the mixed radix that the multiplications spell. What remains, ⌊K/(2^a·3^b)⌋,
// is a run of additions at the very start, the same for every order.
//
// After undoing i doublings and j triplings in any order, ⌊K/(2^i·3^j)⌋ is left
// of K, so one table over (i, j) finds the order with the least digit sum. Every
// shortest path is one of these orders for one of these products, and each order
// is a real path: the least over all products is the minimum.
//
// Nothing overflows: no value above y is multiplied, and 3·10^18 < 2^63.

package solver

import (
	"math"
	"math/bits"
)

const (
	maxDoubles = 59 // 2^59 ≤ Max < 2^60
	maxTriples = 37 // 3^37 ≤ Max < 3^38
)

// MinOps returns the fewest uses of +n, ×2 and ×3 that turn x into y, or -1 if
// none do. The error is an *InputError for an argument outside 1 to Max.
//
// It takes O(log⁴ y) time at worst and allocates nothing.
func MinOps(x, y, n int64) (int64, error) {
	if err := checkProblem(x, y, n); err != nil {
		return 0, err
	}
	return fewest(x, y, n), nil
}

func fewest(x, y, n int64) int64 {
	if x > y {
		return -1
	}
	b, power := 0, int64(1)
	for x*power*3 <= y {
		b, power = b+1, power*3
	}
	var oneRow [1]digitRow
	best := int64(math.MaxInt64)
	// Large products come first: they give a good bound early.
	for ; b >= 0; b, power = b-1, power/3 {
		base := x * power
		for a := bits.Len64(uint64(y/base)) - 1; a >= 0; a-- {
			rest := y - base<<a
			k := rest / n
			if k*n != rest {
				continue
			}
			lead := k / power >> a
			if floor := int64(a+b) + lead; floor < best {
				best = floor + digitTable(oneRow[:]).fill(k, a, b, best-floor)
			} else if lead > 0 {
				break // one doubling fewer at least doubles the leading run
			}
		}
	}
	if best == math.MaxInt64 {
		return -1
	}
	return best
}

// A digitTable holds at [j][i] the fewest additions that go with the last i
// doublings and j triplings of a path. No sum exceeds 59 + 2·37.
// A table of one row reuses it, which is enough when only the sum is wanted.
type digitTable []digitRow

type digitRow [maxDoubles + 1]uint8

// fill returns the least digit sum of k over the orders of a doublings and b
// triplings, or limit if that is less. The table is complete only when the
// result is below limit. It takes O(a·b) time.
func (t digitTable) fill(k int64, a, b int, limit int64) int64 {
	row := t[0][:a+1]
	for i := range row {
		row[i] = uint8(bits.OnesCount64(uint64(k) & (1<<i - 1)))
	}
	for j := 1; j <= b; j++ {
		above, upper := row, k
		row, k = t[min(j, len(t)-1)][:a+1], k/3
		left, least := limit, limit
		lower := k
		for i := range row {
			sum := min(left, int64(above[i])+upper-3*lower)
			row[i] = uint8(sum)
			least = min(least, sum)
			left = sum + lower&1
			upper, lower = upper>>1, lower>>1
		}
		if least >= limit {
			return limit
		}
	}
	return min(limit, int64(row[a]))
}
