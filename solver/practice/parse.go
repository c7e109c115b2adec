package practice

import (
	"slices"
	"strconv"
	"strings"

	"minops/solver"
)

const maxPathLength = 20_000

// ParsePath reads a path from x as values (10 → 15 → 30), as operations
// (+5 x2), or as both:
//
//	path      = { value [ "(" operation ")" ] | operation } [ count ]
//	operation = "+" n [ count | "×" count | "(" times ")" ] | "×" 2 | "×" 3
//	count     = times ("번" | "회" | "times")
//
// Other brackets, arrows and commas only separate. A closing count is the number
// of operations. The error is a *solver.InputError that names the step.
func ParsePath(text string, x, n int64) ([]Move, error) {
	if len(text) > maxPathLength {
		return nil, refuse("too-long", "is longer than 20000 bytes")
	}
	words := splitWords(text)
	if len(words) == 0 {
		return nil, refuse("empty", "is empty")
	}
	// In +5 (15), the 15 is a number of additions or the value that one reaches.
	asRuns := reader{words: words, x: x, value: x, n: n, bracketsHoldRuns: true}
	asValues := reader{words: words, x: x, value: x, n: n}
	runsErr, valuesErr := asRuns.path(), asValues.path()
	switch {
	case runsErr != nil && valuesErr != nil:
		return nil, runsErr
	case runsErr != nil:
		return asValues.moves, nil
	case valuesErr == nil && !slices.Equal(asRuns.moves, asValues.moves):
		return nil, refuse("run-or-value", "has a bracket that could hold a count or a value", digits(n))
	}
	return asRuns.moves, nil
}

type reader struct {
	words            []string
	x, value, n      int64
	bracketsHoldRuns bool
	moves            []Move
	last             string // "value", "operation", or empty at the start
}

func digits[T int | int64](number T) string { return strconv.FormatInt(int64(number), 10) }

// take consumes the next words if they match. # matches a number, and returns it.
func (r *reader) take(pattern ...string) (number int64, ok bool) {
	if len(r.words) < len(pattern) {
		return 0, false
	}
	for i, wanted := range pattern {
		if wanted == "#" {
			var err error
			if number, err = solver.ParseNumber("path", r.words[i]); err != nil {
				return 0, false
			}
		} else if r.words[i] != wanted {
			return 0, false
		}
	}
	r.words = r.words[len(pattern):]
	return number, true
}

// takeAny takes the first of the patterns, whose words are parted by spaces.
func (r *reader) takeAny(patterns ...string) (int64, bool) {
	for _, pattern := range patterns {
		if number, ok := r.take(strings.Split(pattern, " ")...); ok {
			return number, true
		}
	}
	return 0, false
}

func (r *reader) path() (err error) {
	for len(r.words) > 0 && err == nil {
		if count, ok := r.takeAny("( # 번 )", "# 번"); ok {
			return r.closingCount(count)
		}
		switch r.words[0] {
		case "(", ")":
			r.words = r.words[1:]
		case "+", "*", "-", "/":
			err = r.operation()
		default:
			err = r.stop()
		}
	}
	if err == nil && r.last == "" {
		return r.unreadable("()")
	}
	return err
}

func (r *reader) closingCount(count int64) error {
	if len(r.words) > 0 || r.last == "" {
		return r.unreadable(digits(count) + "번")
	}
	used := int64(0)
	for _, move := range r.moves {
		used += move.Times
	}
	if used != count {
		return refuse("wrong-count", "has "+digits(used)+" operations, not "+digits(count), digits(used), digits(count))
	}
	return nil
}

func (r *reader) op() (solver.Op, error) {
	sign := r.words[0]
	shown := strings.NewReplacer("*", "×", "/", "÷").Replace(sign)
	if _, ok := r.take("+", "n"); ok {
		return solver.Add, nil
	}
	amount, ok := r.take(sign, "#")
	switch {
	case !ok || len(r.words) > 0 && r.words[0] == "번":
		return 0, r.unreadable(shown)
	case sign == "+" && amount == r.n:
		return solver.Add, nil
	case sign == "*" && amount == 2:
		return solver.Double, nil
	case sign == "*" && amount == 3:
		return solver.Triple, nil
	}
	return 0, r.illegal(shown + digits(amount))
}

func (r *reader) operation() error {
	op, err := r.op()
	if err != nil {
		return err
	}
	move := Move{op, 1}
	if op == solver.Add {
		runs := []string{"( # 번 )", "( * # 번 )", "* # 번", "# 번"}
		if r.bracketsHoldRuns {
			runs = append(runs, "( # )")
		}
		if times, ok := r.takeAny(runs...); ok {
			move.Times = times
		}
	}
	next, ok := move.apply(r.value, r.n)
	if !ok {
		return tooFar(len(r.moves) + 1)
	}
	r.moves, r.value, r.last = append(r.moves, move), next, "operation"
	return nil
}

// stop reads a value: the start, the result of the operations before it, or a move of its own.
func (r *reader) stop() error {
	word, before := r.words[0], r.last
	value, ok := r.take("#")
	here := digits(r.value)
	r.last = "value"
	restated := len(r.words) > 0 && (r.words[0] == "+" || r.words[0] == "*")
	switch {
	case !ok:
		return r.unreadable(word)
	case value == r.value && (before != "value" || restated):
		return nil
	case before == "":
		return refuse("wrong-start", "must start at "+here, here)
	case before == "operation":
		step := digits(len(r.moves))
		return refuse("wrong-value", "reaches "+here+" at step "+step+", not "+word, step, here, word)
	}
	op, named, err := r.opInBrackets(value)
	for ; err == nil && op <= solver.Triple; op++ {
		if next, ok := (Move{op, 1}).apply(r.value, r.n); ok && next == value {
			r.moves, r.value = append(r.moves, Move{op, 1}), next
			return nil
		}
		if named {
			break
		}
	}
	if err != nil {
		return err
	}
	return r.illegal(here + " → " + word)
}

// opInBrackets reads the ×2 of 20(×2), which names the move that led to the value.
// It is left alone where it leads on to the next value instead.
func (r *reader) opInBrackets(value int64) (op solver.Op, named bool, err error) {
	words := r.words
	if len(words) < 4 || words[0] != "(" || words[1] != "+" && words[1] != "*" || words[3] != ")" {
		return 0, false, nil
	}
	r.words = words[1:]
	if op, err = r.op(); err != nil {
		return 0, false, err
	}
	r.words = words[4:]
	if next, _ := (Move{op, 1}).apply(r.value, r.n); next != value && len(r.words) > 0 {
		r.words = words
		return 0, false, nil
	}
	return op, true, nil
}

func (r *reader) illegal(text string) error {
	number := digits(len(r.moves) + 1)
	return refuse("illegal-step", "has no legal operation at step "+number+": "+text, number, text)
}

// unreadable gives a legal path's values, for a message that shows the forms.
func (r *reader) unreadable(word string) error {
	return refuse("unreadable", "cannot be read at "+word, word, digits(r.n), digits(r.x), digits(r.x+r.n),
		digits(2*(r.x+r.n)))
}
