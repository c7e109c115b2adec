// What a pasted text holds beside its path. One rule covers it: words that
// introduce the path or a step of it may be skipped, and a move never is.

package practice

// withoutRemarks drops the lines of prose before the path and, where a line has a whole move, those after it.
func withoutRemarks(words []word) []word {
	type line struct {
		start, end                   int
		hasProse, hasNumber, hasMove bool
	}
	lines, hasMoves, isAfterNumber := []line{{}}, false, false
	for i, w := range words {
		l := &lines[len(lines)-1]
		// Two numbers in a row may be a move, as a sign is.
		l.hasMove = l.hasMove || w.isSign() || w.isNumber() && isAfterNumber
		l.hasProse, l.hasNumber, l.end = l.hasProse || w.isProse() && w.means != "번", l.hasNumber || w.isNumber(), i+1
		isAfterNumber = w.isNumber() || isAfterNumber && !w.isProse() && !w.is("\n", "(")
		if hasMoves = hasMoves || l.hasMove; w.means == "\n" {
			lines = append(lines, line{start: i + 1})
		}
	}
	start, end := -1, len(words)
	for _, l := range lines {
		isOfPath := l.hasMove || l.hasNumber && !(l.hasProse && hasMoves)
		if isOfPath && start < 0 {
			start = l.start
		}
		if isOfPath && hasMoves {
			end = l.end
		}
	}
	return words[max(start, 0):end]
}

// withoutLabels drops the words that start a line or end in a mark, as in "path =" and "경로:".
// Where the steps are numbered, a label holds the next number too: "Step 1:", "2단계", "3)".
func withoutLabels(words []word, isNumbered bool) (kept []word) {
	step, hasLines := -1, false
	for _, w := range words[:len(words)-1] {
		hasLines = hasLines || w.means == "\n"
	}
	for i := 0; i < len(words); i++ {
		startsLine := i == 0 || words[i-1].means == "\n"
		isOperand := i > 0 && words[i-1].isSign() && words[i-1].means != "배"
		end, number := i, -1
		for ; !isOperand && end < len(words) && end < i+mostLabelWords && (end == i || words[end].isJoined); end++ {
			w := words[end]
			if isNumbered && number < 0 && w.means == digits(step+1) {
				number = step + 1
			} else if isNumbered && number < 0 && step < 0 && w.means == "1" {
				number = 1
			} else if !w.isProse() {
				break
			}
		}
		if end > i && end < len(words) && isLabel(words[i:end], words[end:], startsLine, hasLines, number >= 0) {
			step, i = max(step, number), end-1
		} else {
			kept = append(kept, words[i])
			isNumbered = isNumbered && (step >= 0 || !words[i].isSign()) // the first move has a number too
		}
	}
	return kept
}

const mostLabelWords = 12

func isLabel(label, rest []word, startsLine, hasLines, hasNumber bool) bool {
	next := rest[0]
	switch {
	case hasNumber && len(label) == 1: // alone, it could be a value
		return next.is(":", ".", ")") || startsLine && hasLines && (next.isSign() || len(rest) > 1 && rest[1].isSign())
	case hasNumber:
		return next.is(":", ".", ")") || startsLine
	case label[len(label)-1].is("번", ".."): // it belongs to a move
		return false
	}
	return next.is(":", "=") || startsLine && next.means != "\n"
}
