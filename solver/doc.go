// Package solver finds the fewest uses of +n, ×2 and ×3 that turn x into y.
//
// [MinOps] gives the number. [Solve] adds every shortest path, or the reason
// why there is none. [ParseNumber] and [ReadRow] read text as people type it.
//
// Results are exact for 1 ≤ x, y, n ≤ [Max] and cost time polylogarithmic in y.
// The package keeps no state: equal inputs give equal results, and everything
// is safe for concurrent use.
package solver
