package solver

import (
	"slices"
	"strings"

	"minops/solver/internal/typed"
)

const maxRowLength = 4096

// SplitRow finds the texts of x, y and n in something pasted: 10 40 5, a table
// row, solution(10, 40, 5), or x = 10, y = 40, n = 5. It reports false for
// anything else, also for one well-grouped number such as 10 400 500.
// ParseNumber may still refuse a text, so that its own field can say why.
func SplitRow(text string) (row [3]string, ok bool) {
	if len(text) > maxRowLength {
		return row, false
	}
	if _, err := parseNumber(text); err == nil {
		return row, false
	}
	text = typed.Normalize(text)
	cells := labelledCells(innermost(text))
	if cells == nil {
		cells = tableCells(innermost(text))
	}
	if len(cells) != len(row) || slices.ContainsFunc(cells, isNotNumeric) {
		return row, false
	}
	return [3]string(cells), true
}

func isNotNumeric(cell string) bool {
	_, err := parseNumber(cell)
	return err != nil && err.Code != "not-whole" && err.Code != "ambiguous"
}

// innermost returns what the first brackets to close hold, or all of the text.
func innermost(text string) string {
	end := strings.IndexAny(text, ")]}")
	if start := strings.LastIndexAny(text[:max(end, 0)], "([{"); start >= 0 {
		return typed.Trim(text[start+1 : end])
	}
	return text
}

// labelledCells reads x = 10, y: 40, "n": 5 in any order.
func labelledCells(text string) []string {
	parts := strings.Split(strings.ReplaceAll(strings.ReplaceAll(text, ":", "="), `"`, ""), "=")
	if len(parts) != 4 {
		return nil
	}
	cells := make([]string, 3)
	for i, before := range parts[:3] {
		before = typed.Trim(before)
		if before == "" {
			return nil
		}
		column := columnOf(before[len(before)-1:])
		if column < 0 {
			return nil
		}
		value := typed.Trim(parts[i+1])
		if i < 2 && value != "" {
			value = value[:len(value)-1] // the next label
		}
		cells[column] = strings.Trim(value, " \t\n,;&")
	}
	return cells
}

func columnOf(label string) int {
	return slices.Index([]string{"x", "y", "n", "X", "Y", "N"}, label) % 3
}

// tableCells reads one row, under a header if it has one, or one column.
func tableCells(text string) []string {
	lines := split(text, "\n")
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.Trim(line, "|-:,; \t") == "" })
	switch len(lines) {
	case 1:
		return rowCells(lines[0])
	case 2:
		header, values := rowCells(lines[0]), rowCells(lines[1])
		if len(header) != 3 || len(values) != 3 {
			return nil
		}
		cells := make([]string, 3)
		for i, label := range header {
			if column := columnOf(unwrap(label)); column >= 0 {
				cells[column] = values[i]
			}
		}
		return cells
	}
	return lines
}

func rowCells(line string) []string {
	// A fourth column, the expected answer, is safe to drop only where the
	// separator cannot be part of a number.
	for _, separator := range []string{"\t", "|", ";", `","`} {
		if cells := split(strings.Trim(line, separator), separator); len(cells) == 3 || len(cells) == 4 {
			return cells[:3]
		}
	}
	for _, separator := range []string{", ", " ", ","} {
		cells := split(strings.TrimRight(line, ",;"), separator)
		if separator == " " {
			cells = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
		}
		if len(cells) == 3 && (separator == ", " || !slices.ContainsFunc(cells, isDigitGroup)) {
			return cells
		}
	}
	return nil
}

// isDigitGroup spots the 000 of a mistyped 1,000,00, which is no row.
func isDigitGroup(cell string) bool { return len(cell) > 1 && cell[0] == '0' }

func split(text, separator string) []string {
	cells := strings.Split(text, separator)
	for i := range cells {
		cells[i] = typed.Trim(cells[i])
	}
	return cells
}
