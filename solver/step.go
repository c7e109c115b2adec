package solver

// An Op is one of the three operations. Their order here orders the paths.
type Op uint8

const (
	Add    Op = iota // +n
	Double           // ×2
	Triple           // ×3
)

// String returns "add", "double" or "triple".
func (op Op) String() string { return [...]string{"add", "double", "triple"}[op] }

// Apply returns what the operation makes of value. It cannot overflow for
// arguments up to Max.
func (op Op) Apply(value, n int64) int64 {
	switch op {
	case Add:
		return value + n
	case Double:
		return value * 2
	}
	return value * 3
}

// Undo returns what Apply turns into value, and whether that is a whole number.
func (op Op) Undo(value, n int64) (before int64, whole bool) {
	switch op {
	case Add:
		return value - n, true
	case Double:
		return value / 2, value%2 == 0
	}
	return value / 3, value%3 == 0
}

// A Step is one multiplication, or a run of Times additions.
type Step struct {
	Op       Op
	Times    int64
	From, To int64
}

// AppendStep extends a path, keeping consecutive additions as one step.
func AppendStep(path []Step, step Step) []Step {
	if last := len(path) - 1; last >= 0 && step.Op == Add && path[last].Op == Add {
		path[last].Times += step.Times
		path[last].To = step.To
		return path
	}
	return append(path, step)
}
