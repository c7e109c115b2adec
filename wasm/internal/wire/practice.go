package wire

import "minops/solver/practice"

// With UpToFault, a path that is refused gives the moves before its fault.
func readPath(in struct {
	X, N      number
	Text      string
	UpToFault bool
}) ([]practice.Move, error) {
	moves, err := practice.ParsePath(in.Text, int64(in.X), int64(in.N))
	if in.UpToFault {
		return moves, nil
	}
	return moves, err
}

func review(in struct {
	problem
	Moves []practice.Move
}) (practice.Review, error) {
	x, y, n := in.values()
	r, err := practice.Judge(x, y, n, in.Moves)
	if err != nil {
		return practice.Review{}, err
	}
	return *r, nil
}

func puzzle(in struct{ Level, Seed int }) (problem, error) {
	x, y, n, err := practice.Puzzle(in.Level, uint64(in.Seed))
	return problem{number(x), number(y), number(n)}, err
}
