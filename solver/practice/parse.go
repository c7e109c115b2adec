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
//	path      = { value [ "(" operation ")" ] | operation } [ total ]
//	operation = "+" n [ count | "×" count | "(" times ")" ] | "×" (2 | 3) [ count ]
//	count     = times ("번" | "회" | "times")
//	total     = count | "총" count | times ("moves" | "steps" | "단계")
//
// Other brackets, arrows and commas only separate. A count at the very end is the
// total after a value, or after an operation that was written twice in a row. It is
// refused where it is the right total and could also repeat the last operation.
// The error is a *solver.InputError that names the step. With it come the moves
// that were read before the fault.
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
	// Of two readings that fail, the one that got further is the one that was meant.
	case runsErr != nil && (valuesErr == nil || len(asValues.words) < len(asRuns.words)):
		return asValues.moves, valuesErr
	case runsErr != nil:
		return asRuns.moves, runsErr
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

// takeCount is takeAny, with or without brackets around the pattern.
func (r *reader) takeCount(patterns ...string) (int64, bool) {
	for _, pattern := range patterns {
		if count, ok := r.takeAny("( "+pattern+" )", pattern); ok {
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

func (r *reader) path() (err error) {
	for len(r.words) > 0 && err == nil {
		if count, ok := r.takeCount("# 번 total", "total # 번", "# 번", "total # moves", "# moves total", "# moves"); ok {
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
		return r.unreadable(digits(count))
	}
	if used := r.used(); used != count {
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
	times, err := r.repeats(op)
	if err != nil {
		return err
	}
	move := Move{op, 1}
	if op == solver.Add {
		move.Times, times = times, 1
	}
	for range times {
		next, ok := move.apply(r.value, r.n)
		if !ok {
			return tooFar(len(r.moves) + 1)
		}
		r.moves, r.value, r.last = append(r.moves, move), next, "operation"
	}
	return nil
}

// repeats reads how often the operation just read is made. It leaves a total unread.
func (r *reader) repeats(op solver.Op) (int64, error) {
	words := r.words
	if op == solver.Add {
		if times, ok := r.takeCount("* # 번"); ok {
			return times, nil
		}
		if r.bracketsHoldRuns {
			if times, ok := r.takeAny("( # )"); ok {
				return times, nil
			}
		}
	}
	times, ok := r.takeCount("# 번")
	isLast := len(r.words) == 0
	isTotal := isLast && times == r.used()+1
	// Who writes an operation out twice does not count it too, unless it is a long run of additions.
	isWrittenOut := isLast && len(r.moves) > 0 && r.moves[len(r.moves)-1] == Move{op, 1} && (isTotal || op != solver.Add)
	switch {
	case !ok:
		return 1, nil
	case isWrittenOut, !isLast && r.words[0] == "total":
		r.words = words
		return 1, nil
	case isTotal && times > 1:
		return 0, refuse("total-or-repeat", "ends in a count that could be the total or a repeat", digits(times))
	}
	return times, nil
}

// stop reads a value: the start, the result of the operations before it, or a move of its own.
func (r *reader) stop() error {
	r.partAtComma()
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

// partAtComma makes 100,200,400 several values, where it cannot be the next one.
func (r *reader) partAtComma() {
	word := r.words[0]
	cut := 0
	if _, err := solver.ParseNumber("path", word); err != nil {
		cut = max(strings.Index(word, ","), 0)
	}
	for at := range min(len(word), len("1,000,000,000,000,000,000,")) {
		// A group such as 000 starts no value.
		if word[at] == ',' && r.mayStopAt(word[:at]) && !strings.HasPrefix(word[at:], ",0") {
			cut = at
		}
	}
	if cut > 0 && !r.mayStopAt(word) {
		r.words = append([]string{word[:cut], word[cut+1:]}, r.words[1:]...)
	}
}

// mayStopAt reports whether the word is the current value, or one move from it.
func (r *reader) mayStopAt(word string) bool {
	value, _ := solver.ParseNumber("path", word)
	return slices.Contains([]int64{r.value, r.value + r.n, r.value * 2, r.value * 3}, value)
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
