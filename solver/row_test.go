package solver_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"minops/solver"
)

func TestRows(t *testing.T) {
	for want, texts := range map[[3]string][]string{
		{"10", "40", "5"}: {"10 40 5", "10  40   5", "10, 40, 5", "10,40,5", "10;40;5", "10\t40\t5\t2\r\n", "10\n40\n5",
			"| 10 | 40 | 5 | 2 |", `"10","40","5"`,
			"solution(10, 40, 5)", "console.log(solution(10,40,5)); // 2", "[10, 40, 5]", "x = 10, y = 40, n = 5",
			"n=5 X=10 y=40", `{"x": 10, "y": 40, "n": 5}`,
			"x\ty\tn\tresult\n10\t40\t5\t2", "n,x,y\r\n5,10,40",
			"Title\n\nid\tresult\tn\ty\tx\n7\t2\t5\t40\t10", "```\n10 40 5\n```",
			"| x | y | n |\n|---|---|---|\n| 10 | 40 | 5 |", "\t10 40 5", "１０，４０，５", "\ufeff10\u00a040\u00a05",
			"1\t10\t40\t5", "1\t10\t40\t5\t2", "10\t40\t5\t\t", "10\t40\t5\t7", "입력값 〉 10, 40, 5",
			"테스트 1\n입력값 〉\t10, 40, 5\n기댓값 〉\t2",
			"시작\t목표\t더할 수\t결과\n10\t40\t5\t2", "목표 시작 더할 수\n40 10 5", "x (시작)|y (목표)|n\n10|40|5",
			"Input: x = 10, y = 40, n = 5", "Input: x = 10, y = 40, n = 5\nOutput: 2", "{'x': 10, 'y': 40, 'n': 5}",
			"x=10\ny=40\nn=5\nresult=2"},
		{"1 100 100", "2 200 200", "3"}: {"1 100 100\n2 200 200\n3"},
		{"10", "400", "500"}:            {"10 400 500\n10 40 5", "10\t400\t500", "solution(10,400,500)", "10, 400, 500"},
		{"1", "1,000,000", "1"}:         {"1, 1,000,000, 1", "1 1,000,000 1", `1,"1,000,000",1`, "x=1, y=1,000,000, n=1"},
		{"1", "0", "3.5"}:               {"1 0 3.5"},
		{"1", "100만", "1"}:              {"1 100만 1", "x=1 y=100만 n=1"},
		{"10", "40", "30"}:              {"10 40 30 1"},
		{"2", "5", "4"}:                 {"2, 5, 4, -1"},
	} {
		for _, text := range texts {
			if got, _, err := solver.ReadRow(text); got != want {
				t.Errorf("%q: got %q, %v", text, got, err)
			}
		}
	}
}

func TestOfSeveralRowsTheFirstIsTakenAndSaidToBe(t *testing.T) {
	for text, want := range map[string]bool{
		"입출력 예\nx\ty\tn\tresult\n10\t40\t5\t2\n10\t40\t30\t1\n2\t5\t4\t-1": true, "입력값 〉 10, 40, 5\n입력값 〉 2, 5, 4": true,
		"x=10 y=40 n=5\nx=2 y=5 n=4": true, "x y n\n10 40 5": false,
		"10\t40\t5\t2\r\n10\t40\t30\t1\r\n": true, "10\t40\t5\n10\t40\t30": true, "10 40 5\n10 400 500": true,
		"| 10 | 40 | 5 | 2 |\n| 2 | 5 | 4 | -1 |": true, "예제 1\n10, 40, 5": false, "10,40,5,2\n2,5,4,-1": true,
		"solution(10, 40, 5)\nsolution(2, 5, 4)": true, "10 40 5 2 10 40 30 1 2 5 4 -1": true,
		"10\n40\n5\n2\n10\n40\n30\n1": true,
	} {
		if row, more, err := solver.ReadRow(text); row != [3]string{"10", "40", "5"} || more != want {
			t.Errorf("%q: got %q, %v, %v", text, row, more, err)
		}
	}
}

func TestWhatIsNoRow(t *testing.T) {
	for want, texts := range map[string][]string{
		"": {"", "10", "10 400 500", "10,400,500", "1,000,00", "1 000 0", "1억 2천만 3", "10 40", "a b c", "===", ")(",
			"1,123,456,1", strings.Repeat("1 ", 3000)},

		"row-cell [x ]":                   {"\t40\t5\t2", ";40;5;2", "| | 40 | 5 | 2 |", "x\ty\tn\tresult\n\t40\t5\t2"},
		"row-cell [y ]":                   {"10\t\t5\t2"},
		"row-cell [y 4o]":                 {"10 4o 5", "x=10, y=4o, n=5", "10, 4o, 5, 2"},
		"row-cell [x x=1]":                {"x=1 2 3"},
		"row-count [2]":                   {"1\n500", "1\t500", "1,000,000\n10 40 5", "y x n\n40 10 5 2"},
		"row-count [5]":                   {"1\t2\t3\t4\t5"},
		"row-ambiguous [1, 2, 3 2, 3, 4]": {"1 2 3 4"},
		"row-or-number [10, 400, 100]":    {"10 400 100", "10,400,100"},
	} {
		for _, text := range texts {
			row, _, err := solver.ReadRow(text)
			got := ""
			if e, ok := errors.AsType[*solver.InputError](err); ok {
				got = fmt.Sprint(e.Code, " ", e.Details)
			}
			if row != [3]string{} || got != want {
				t.Errorf("%q: got %q, %q; want %q", text, row, got, want)
			}
		}
	}
	if row, _, _ := solver.ReadRow("x=1 x=2 n=3"); row != [3]string{} {
		t.Errorf("a repeated label gave %q", row)
	}
}

func grouped(value int64) string {
	if value < 1000 {
		return strconv.FormatInt(value, 10)
	}
	return fmt.Sprintf("%s,%03d", grouped(value/1000), value%1000)
}

func TestAPrintedRowReadsBackOrIsRefused(t *testing.T) {
	// The verbs are x, y, n, the answer and a row number.
	forms := []string{"%[1]s %[2]s %[3]s", "%[1]s, %[2]s, %[3]s", "%[1]s\n%[2]s\n%[3]s", "%[1]s\t%[2]s\t%[3]s\t%[4]d",
		"%[1]s %[2]s %[3]s %[4]d", "%[5]d\t%[1]s\t%[2]s\t%[3]s",
		"| %[1]s | %[2]s | %[3]s | %[4]d |", "solution(%[1]s, %[2]s, %[3]s)", "입력값 〉 %[1]s, %[2]s, %[3]s",
		"{'n': %[3]s, 'x': %[1]s, 'y': %[2]s}", "y\tn\tx\n%[2]s\t%[3]s\t%[1]s",
		"%[1]s\t%[2]s\t%[3]s\t%[4]d\n10\t40\t5\t2", "%[1]s %[2]s %[3]s\n2 5 4",
	}
	random, read := rand.New(rand.NewPCG(3, 4)), 0
	number := func(value int64) string {
		return []string{fmt.Sprint(value), grouped(value), fmt.Sprint(value, ".0")}[random.IntN(3)]
	}
	const rounds = 20_000
	for range rounds {
		y := 2 + random.Int64N([]int64{30, 999, 999_999}[random.IntN(3)])
		want := [3]int64{1 + random.Int64N(y), y, 1 + random.Int64N(y-1)}
		ops, _ := solver.MinOps(want[0], y, want[2])
		form, rowNumber := forms[random.IntN(len(forms))], 1+random.Int64N(20)
		if asAnswer, _ := solver.MinOps(rowNumber, want[0], y); strings.HasPrefix(form, "%[5]") && asAnswer == want[2] {
			continue // also a row with its answer, which is the reading that wins
		}
		text := fmt.Sprintf(form, number(want[0]), number(y), number(want[2]), ops, rowNumber)
		row, _, err := solver.ReadRow(text)
		if row == [3]string{} {
			if value, refused := solver.ParseNumber("y", text); err == nil && refused == nil {
				t.Fatalf("%q was silently read as %d", text, value)
			}
			continue
		}
		read++
		for i, cell := range row {
			if got, err := solver.ParseNumber("x", cell); got != want[i] {
				t.Fatalf("%q was read as %q: %v", text, row, err)
			}
		}
	}
	if read < rounds*98/100 {
		t.Errorf("only %d of %d were read", read, rounds)
	}
}
