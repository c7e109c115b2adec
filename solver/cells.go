package solver

import (
	"slices"
	"strings"

	"minops/solver/internal/typed"
)

// pasted is text cut into cells by this grammar, whose first matching form wins:
//
//	labelled = { word ("=" | ":") value }    with x, y and n among the words
//	table    = header line { line }          with x, y and n among the header's cells
//	rows     = line { line }                 of three cells or more, as a table without its header
//	row      = line | cell { "\n" cell }     inside the first brackets, or after "Input:"
type pasted struct {
	cells       []string
	more        bool // rows follow the one that was taken
	surelyCells bool // what parts the cells cannot stand inside a number
}

// In the order in which they are tried. The last two also group digits.
var separators = []string{"\t", "|", ";", ", ", " ", ","}

func findCells(text string) pasted {
	for _, scope := range []string{innermost(text), text} {
		if found, ok := labelledCells(scope); ok {
			return found
		}
	}
	if found, ok := tableCells(linesOf(text)); ok {
		return found
	}
	lines, more := inputLines(linesOf(text))
	if found, ok := firstOfRows(lines); ok {
		return found
	}
	lines = linesOf(innermost(strings.Join(lines, "\n")))
	if len(lines) == 1 {
		found := lineCells(lines[0])
		found.more = more
		return found
	}
	for i, line := range lines {
		lines[i] = strings.Trim(line, " \t\",")
	}
	return pasted{cells: lines, surelyCells: len(lines) > 1}
}

// innermost returns what the first brackets to close hold, or all of the text.
func innermost(text string) string {
	end := strings.IndexAny(text, ")]}")
	if start := strings.LastIndexAny(text[:max(end, 0)], "([{"); start >= 0 {
		return typed.Trim(text[start+1 : end])
	}
	return text
}

func linesOf(text string) []string {
	isBlank := func(line string) bool { return strings.Trim(line, "|-:,; \t") == "" || strings.HasPrefix(line, "```") }
	return slices.DeleteFunc(strings.Split(text, "\n"), isBlank)
}

// inputLines keeps the first line that a judge marks as input, if there is one.
func inputLines(lines []string) (kept []string, more bool) {
	for _, line := range lines {
		for _, title := range []string{"입력값", "입력", "Input", "input"} {
			if _, rest, found := strings.Cut(line, title); found && strings.ContainsAny(rest, "0123456789") {
				kept = append(kept, strings.TrimLeft(rest, " \t:>\u3009\u232a"))
				break
			}
		}
	}
	if kept == nil {
		return lines, false
	}
	return kept[:1], len(kept) > 1
}

func labelledCells(text string) (found pasted, ok bool) {
	const marks = " \t\n,;&'\"{}()"
	parts := strings.Split(strings.ReplaceAll(text, ":", "="), "=")
	cutLabel := func(part string) (before, label string) {
		part = strings.TrimRight(part, marks)
		at := strings.LastIndexAny(part, marks+"0123456789?") + 1
		return part[:at], part[at:]
	}
	found = pasted{cells: make([]string, 3), surelyCells: true}
	labels := 0
	for i := 1; i < len(parts); i++ {
		_, label := cutLabel(parts[i-1])
		column, value := columnOf(label), parts[i]
		if column < 0 {
			continue
		}
		if labels&(1<<column) != 0 {
			found.more = true
			break
		}
		if i < len(parts)-1 {
			value, _ = cutLabel(value)
		}
		labels |= 1 << column
		value, _, _ = strings.Cut(strings.TrimLeft(value, marks), "\n")
		found.cells[column] = strings.Trim(value, marks)
	}
	return found, labels == 0b111
}

var columnNames = [3][]string{
	{"x", "시작", "시작값", "start"}, {"y", "목표", "목표값", "목푯값", "target"}, {"n", "더할수", "더하는수", "더할값"},
}

// columnOf takes x, 시작, or both, as in x (시작).
func columnOf(label string) int {
	name, _, _ := strings.Cut(strings.ToLower(unwrap(label)), "(")
	name = strings.ReplaceAll(name, " ", "")
	return slices.IndexFunc(columnNames[:], func(names []string) bool { return slices.Contains(names, name) })
}

// tableCells picks what stands under x, y and n in the first row.
func tableCells(lines []string) (pasted, bool) {
	for at := range max(len(lines)-1, 0) {
		for _, separator := range separators {
			header := strings.NewReplacer("더할 ", "더할", "더하는 ", "더하는").Replace(lines[at])
			labels, values := split(header, separator), split(lines[at+1], separator)
			found, columns := pasted{make([]string, 3), at+2 < len(lines), true}, 0
			for i, label := range labels {
				if column := columnOf(label); column >= 0 && len(labels) == len(values) {
					found.cells[column], columns = values[i], columns|1<<column
				}
			}
			if columns == 0b111 {
				return found, true
			}
		}
	}
	return pasted{}, false
}

func isColumnName(cell string) bool { return columnOf(cell) >= 0 }

// firstOfRows passes over a title, but not a header that fits no row.
// Lines that are all numbers, such as 10 400 500, are a column instead.
func firstOfRows(lines []string) (pasted, bool) {
	var rows []pasted
	isColumn := true
	for _, line := range lines {
		line = innermost(line)
		found := lineCells(line)
		if words := len(slices.DeleteFunc(slices.Clone(found.cells), isNumeric)); len(found.cells) >= max(3, words+2) {
			rows, isColumn = append(rows, found), isColumn && isNumeric(line)
		} else if isNumeric(line) || slices.ContainsFunc(found.cells, isColumnName) {
			return pasted{}, false
		}
	}
	if isColumn || len(lines) == 1 {
		return pasted{}, false
	}
	return pasted{rows[0].cells, len(rows) > 1, true}, true
}

func lineCells(line string) pasted {
	line = strings.TrimRight(line, " \t,;")
	for i, separator := range separators {
		mayGroup := i >= len(separators)-2
		if i > 2 {
			line = typed.Trim(line)
		}
		cells := split(line, separator)
		if last := len(cells) - 1; separator == "|" && last > 0 && cells[0]+cells[last] == "" {
			cells = cells[1:last] // Markdown's outer bars
		}
		if len(cells) >= 3 && !(mayGroup && slices.ContainsFunc(cells, isDigitGroup)) {
			return pasted{cells: cells, surelyCells: !mayGroup}
		}
	}
	cells := split(typed.Trim(line), "\t")
	return pasted{cells: cells, surelyCells: len(cells) > 1}
}

// split cuts at each separator that is outside double quotes. An empty cell keeps
// its place, except between spaces.
func split(text, separator string) (cells []string) {
	text += separator
	start, quoted := 0, false
	for at := range len(text) {
		quoted = quoted != (text[at] == '"')
		if quoted || at < start || !strings.HasPrefix(text[at:], separator) {
			continue
		}
		if at > start || separator != " " {
			cells = append(cells, strings.Trim(text[start:at], " \t\""))
		}
		start = at + len(separator)
	}
	return cells
}
