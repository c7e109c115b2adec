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
	isBlank := func(line string) bool { return strings.Trim(line, "|-:,; \t") == "" || strings.HasPrefix(line, "```") }
	lines := slices.DeleteFunc(strings.Split(text, "\n"), isBlank)
	if len(lines) == 1 {
		return rowCells(lines[0])
	}
	if last := len(lines) - 1; last > 0 {
		if cells := cellsUnder(lines[last-1], lines[last]); cells != nil {
			return cells
		}
	}
	return split(strings.Join(lines, "\n"), '\n')
}

// cellsUnder picks the cells that stand under x, y and n.
func cellsUnder(header, line string) []string {
	for _, separator := range "\t|;, " {
		labels, values := split(header, separator), split(line, separator)
		if len(labels) != len(values) {
			continue
		}
		cells := make([]string, 3)
		for i, label := range labels {
			if column := columnOf(unwrap(label)); column >= 0 {
				cells[column] = values[i]
			}
		}
		if !slices.Contains(cells, "") {
			return cells
		}
	}
	return nil
}

func rowCells(line string) []string {
	// A fourth column, the expected answer, is safe to drop only where the
	// separator cannot be part of a number. An empty cell keeps its place.
	for _, separator := range "\t|;" {
		cells := split(line, separator)
		if last := len(cells) - 1; separator == '|' && last > 0 && cells[0]+cells[last] == "" {
			cells = cells[1:last] // Markdown's outer bars
		}
		if len(cells) >= 3 {
			if len(cells) > 4 && strings.Join(cells[4:], "") != "" {
				return nil
			}
			return cells[:3]
		}
	}
	line = strings.TrimRight(typed.Trim(line), ",;")
	if cells := split(strings.ReplaceAll(line, ", ", "\t"), '\t'); len(cells) == 3 {
		return cells
	}
	words := slices.DeleteFunc(split(line, ' '), func(word string) bool { return word == "" })
	for _, cells := range [][]string{words, split(line, ',')} {
		if len(cells) == 3 && !slices.ContainsFunc(cells, isDigitGroup) {
			return cells
		}
	}
	return nil
}

// isDigitGroup spots the 000 of a mistyped 1,000,00, which is no row.
func isDigitGroup(cell string) bool { return len(cell) > 1 && cell[0] == '0' }

// split cuts at each separator that is outside double quotes.
func split(text string, separator rune) (cells []string) {
	start, quoted := 0, false
	for at, r := range text + string(separator) {
		quoted = quoted != (r == '"')
		if r == separator && !quoted {
			cells = append(cells, strings.Trim(text[start:at], " \t\""))
			start = at + 1
		}
	}
	return cells
}
