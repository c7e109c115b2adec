package solver_test

import (
	"fmt"

	"minops/solver"
)

func ExampleMinOps() {
	fmt.Println(solver.MinOps(10, 40, 5))
	fmt.Println(solver.MinOps(2, 5, 4))
	fmt.Println(solver.MinOps(1, 0, 1))
	// Output:
	// 2 <nil>
	// -1 <nil>
	// 0 y must be at least 1
}

func ExampleSolve() {
	s, _ := solver.Solve(10, 38, 2)
	for _, step := range s.Steps {
		fmt.Println(step.From, step.Op, step.Times, step.To)
	}
	// Output:
	// 10 add 1 12
	// 12 triple 1 36
	// 36 add 1 38
}

func ExampleSolve_unreachable() {
	s, _ := solver.Solve(2, 5, 4)
	fmt.Println(s.Reason.Code, s.Reason.Remainder)
	for _, product := range s.Reason.Products {
		fmt.Println(product.Value, "leaves", product.Remainder)
	}
	// Output:
	// no-matching-remainder 1
	// 2 leaves 2
	// 4 leaves 0
}

func ExampleSolution_Paths() {
	s, _ := solver.Solve(1, 6, 1)
	for number, steps := range s.Paths() {
		fmt.Println(number, steps[0].Op, steps[1].Op)
	}
	// Output:
	// 0 add triple
	// 1 double triple
	// 2 triple double
}

func ExampleParseNumber() {
	fmt.Println(solver.ParseNumber("y", "100만"))
	fmt.Println(solver.ParseNumber("y", "1.000"))
	// Output:
	// 1000000 <nil>
	// 0 y is ambiguous: it could mean 1 or 1000
}

func ExampleReadRow() {
	fmt.Println(solver.ReadRow("solution(10, 40, 5)"))
	// Output: [10 40 5] false <nil>
}

func ExampleOp_Undo() {
	for _, op := range []solver.Op{solver.Add, solver.Double, solver.Triple} {
		before, whole := op.Undo(40, 5)
		fmt.Println(op, before, whole, op.Apply(before, 5))
	}
	// Output:
	// add 35 true 40
	// double 20 true 40
	// triple 13 false 39
}
