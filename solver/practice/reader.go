package practice

import (
	"strconv"
	"strings"

	"minops/solver"
)

// unknown is the value of a backward path until its text names one.
const unknown = 0

// A reader is one reading of a text: where it stands, and the moves so far.
type reader struct {
	pasted
	words                        []word // those still to be read
	x, n, value                  int64
	isBackward, bracketsHoldRuns bool
	moves                        []Move
	last                         string // "value", "operation", or empty at the start
	err                          error
}

// place is how much of the text has been read.
func (r *reader) place() int {
	if len(r.words) == 0 {
		return len(r.plain)
	}
	return r.words[0].from
}

// nextIs reports whether the next word has one of the meanings.
func (r *reader) nextIs(meanings ...string) bool {
	return len(r.words) > 0 && r.words[0].is(meanings...)
}

// after is the value that the move leads to, in the direction of this reading.
func (r *reader) after(move Move) (int64, bool) {
	if !r.isBackward {
		return move.apply(r.value, r.n)
	}
	if r.value == unknown {
		return unknown, move.Op == solver.Add || len(r.moves) < maxMoves
	}
	if move.Op == solver.Add {
		return r.value - move.Times*r.n, move.Times <= (r.value-1)/r.n
	}
	factor := move.Op.Apply(1, r.n)
	return r.value / factor, r.value%factor == 0
}

func (r *reader) leadsTo(op solver.Op, value int64) bool {
	next, ok := r.after(Move{op, 1})
	return ok && next == value
}

func digits[T int | int64](number T) string { return strconv.FormatInt(int64(number), 10) }

// numberIn is 0 for a word that is no number. A long list with commas is one word, and costly to read for each value.
func numberIn(word string) (number int64) {
	if len(word) <= len("1,000,000,000,000,000,000.00") {
		number, _ = solver.ParseNumber("path", word)
	}
	return number
}

// take consumes the next words if they match the pattern's, which spaces part. # matches a number, and returns it.
func (r *reader) take(pattern string) (number int64, ok bool) {
	words, text := r.words, "1"
	for wanted := ""; pattern != ""; words = words[1:] {
		if wanted, pattern, _ = strings.Cut(pattern, " "); len(words) == 0 || wanted != "#" && words[0].means != wanted {
			return 0, false
		} else if wanted == "#" {
			text = words[0].means
		}
	}
	if number = numberIn(text); number == 0 {
		return 0, false
	}
	r.words = words
	return number, true
}

// takeCount takes the first of the patterns that matches, with or without brackets around it.
func (r *reader) takeCount(patterns ...string) (int64, bool) {
	for _, pattern := range patterns {
		if r.nextIs("(") {
			pattern = "( " + pattern + " )"
		}
		if count, ok := r.take(pattern); ok {
			return count, true
		}
	}
	return 0, false
}

func (r *reader) used() (used int64) {
	for _, move := range r.moves {
		used += move.Times
	}
	return used
}
