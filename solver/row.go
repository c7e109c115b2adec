package solver

import (
	"slices"
	"strconv"
	"strings"

	"minops/solver/internal/typed"
)

const (
	maxRowLength = 4096
	judgeMax     = 1_000_000
)

// ReadRow finds the texts of x, y and n in something pasted: 10 40 5, a table
// row, solution(10, 40, 5), or x = 10, y = 40, n = 5. ParseNumber may still
// refuse a text, so that its own field can say why. more reports rows after the
// one that was taken.
//
// The error is an *InputError that says why text which looks like a row was not
// split. Other text gives empty texts and no error, as does one well-grouped
// number such as 10 400 500.
func ReadRow(text string) (row [3]string, more bool, err error) {
	if len(text) > maxRowLength {
		return row, false, nil
	}
	if _, refused := parseNumber(text); refused == nil {
		return row, false, alsoARow(typed.Trim(typed.Normalize(text)))
	}
	found := findCells(typed.Normalize(text))
	if areAnsweredRows(found.cells) {
		found.cells, found.more = found.cells[:4], true
	}
	cells, err := chooseThree(found)
	if cells == nil {
		return row, false, err
	}
	if at := slices.IndexFunc(cells, isNotNumeric); at >= 0 {
		if !found.surelyCells && !slices.ContainsFunc(cells, isNumeric) {
			return row, false, nil
		}
		name := "xyn"[at : at+1]
		return row, false, refuseRow("row-cell", "has no number for "+name+": "+cells[at], name, cells[at])
	}
	return [3]string(cells), found.more, nil
}

// alsoARow warns of a number such as 10 400 100, which the judge would take as x, y and n.
func alsoARow(number string) error {
	cells := strings.Split(strings.ReplaceAll(number, ",", " "), " ")
	if len(cells) != 3 || slices.ContainsFunc(cells, isDigitGroup) || !isJudgeInput(cells) {
		return nil
	}
	return refuseRow("row-or-number", "was read as one number", strings.Join(cells, ", "))
}

// chooseThree drops a row number before x, y and n, or their answer after them.
func chooseThree(found pasted) ([]string, error) {
	cells := found.cells
	switch {
	case len(cells) == 3:
		return cells, nil
	case len(cells) == 4 && endsWithAnswer(cells):
		return cells[:3], nil
	case len(cells) == 5 && endsWithAnswer(cells[1:]):
		return cells[1:4], nil
	case !found.surelyCells && (len(cells) < 3 || mayBeGrouped(cells) || !slices.ContainsFunc(cells, isNumeric)):
		return nil, nil
	case len(cells) != 4:
		count := strconv.Itoa(len(cells))
		return nil, refuseRow("row-count", "has "+count+" cells, not x, y and n", count)
	}
	first, second := cells[:3], cells[1:]
	switch {
	case slices.Contains(first, ""), isNotNumeric(cells[3]), isJudgeInput(first) && !isJudgeInput(second):
		return first, nil
	case isJudgeInput(second) && !isJudgeInput(first):
		return second, nil
	case slices.ContainsFunc(first, isNotNumeric):
		return first, nil
	}
	one, other := strings.Join(first, ", "), strings.Join(second, ", ")
	return nil, refuseRow("row-ambiguous", "could mean "+one+" or "+other, one, other)
}

func valuesOf(cells []string) (values []int64) {
	for _, cell := range cells {
		value, _ := parseNumber(cell)
		values = append(values, value)
	}
	return values
}

func endsWithAnswer(cells []string) bool {
	v := valuesOf(cells)
	ops, err := MinOps(v[0], v[1], v[2])
	return err == nil && isNumeric(cells[3]) && ops == v[3]
}

// areAnsweredRows spots the problem's table once it has lost its line breaks, or has one after each cell.
func areAnsweredRows(cells []string) bool {
	for rest := cells; len(rest) > 0; rest = rest[4:] {
		if len(rest) < 4 || !endsWithAnswer(rest[:4]) {
			return false
		}
	}
	return len(cells) > 4
}

func isJudgeInput(cells []string) bool {
	v := valuesOf(cells)
	return 1 <= v[0] && v[0] <= v[1] && v[1] <= judgeMax && 1 <= v[2] && v[2] < v[1]
}

func isNumeric(cell string) bool { return !isNotNumeric(cell) }

func isNotNumeric(cell string) bool {
	_, err := parseNumber(cell)
	return err != nil && err.Code != "not-whole" && err.Code != "ambiguous"
}

// isDigitGroup spots the 000 of a mistyped 1,000,00, which is no row.
func isDigitGroup(cell string) bool { return len(cell) > 1 && cell[0] == '0' }

// mayBeGrouped reports whether two neighbours could be parts of one number.
func mayBeGrouped(cells []string) bool {
	for i := 1; i < len(cells); i++ {
		if len(cells[i-1]) <= 3 && len(cells[i]) == 3 {
			return true
		}
	}
	return false
}

func refuseRow(code, cause string, details ...string) error {
	return &InputError{Field: "row", Code: code, Cause: cause, Details: details}
}
