package practice

import (
	"slices"
	"strings"

	"minops/solver"
)

const maxPathLength = 20_000

// ParsePath reads a path as values (10 → 15 → 30), as operations (+5 x2), or as both:
//
//	path      = { value [ "(" operation ")" ] | operation } [ total ]
//	operation = "+" n [ count | "×" count | "(" times ")" ] | "×" (2 | 3) [ count ]
//	count     = times ("번" | "회" | "times")
//	total     = count | "총" count | times ("moves" | "steps" | "단계")
//
// Other brackets, arrows and commas only separate, and labels are skipped. A path may
// also go backward by -n, ÷2 and ÷3, if it ends at x. A count at the very end is the
// total after a value, or after an operation that was written twice in a row. It is
// refused where it is the right total and could also repeat the last operation.
// The error is a *solver.InputError that names the step. With it come the moves
// from x that were read before the fault.
func ParsePath(text string, x, n int64) ([]Move, error) {
	if len(text) > maxPathLength {
		return nil, refuse("too-long", "is longer than 20000 bytes")
	}
	source := newPasted(text)
	words := withoutRemarks(splitWords(source.plain))
	if len(withSigns(words, false)) == 0 {
		return nil, refuse("empty", "is empty")
	}
	// The plainest reading that succeeds is taken. If all fail, the one that got furthest was meant.
	var furthest *reader
	for choices := range 8 {
		isNumbered, verbsFollow, isBackward := choices&1 != 0, choices&2 != 0, choices&4 != 0
		if verbsFollow && !strings.Contains(source.plain, "기") { // it has no verb
			continue
		}
		asValues := reader{
			pasted: source, words: withSigns(withoutLabels(words, isNumbered), verbsFollow),
			x: x, n: n, value: x, isBackward: isBackward,
		}
		if isBackward {
			asValues.value = unknown
		}
		// In +5 (15), the 15 is a number of additions or the value that one reaches.
		asRuns := asValues
		asRuns.bracketsHoldRuns = true
		asRuns.read()
		asValues.read()
		if asRuns.err == nil && asValues.err == nil && !slices.Equal(asRuns.moves, asValues.moves) {
			return nil, refuse("run-or-value", "has a bracket that could hold a count or a value", digits(n))
		}
		for _, r := range []*reader{&asRuns, &asValues} {
			if r.err == nil {
				return r.moves, nil
			}
			// Going backward, any number could be the start.
			if furthest == nil || r.place() > furthest.place() && (!isBackward || len(r.moves) > 0) {
				furthest = r
			}
		}
	}
	if furthest.isBackward {
		return nil, furthest.err
	}
	return furthest.moves, furthest.err
}

func (r *reader) read() {
	r.err = r.path()
	if r.err == nil && r.isBackward && r.value != r.x && r.value != unknown {
		r.err = refuse("wrong-end", "goes back to "+digits(r.value)+", and not to x", digits(r.value), digits(r.x))
	}
	if r.isBackward {
		slices.Reverse(r.moves)
	}
}

func (r *reader) path() (err error) {
	for len(r.words) > 0 && err == nil {
		if len(r.moves) > maxMoves {
			return tooManyMoves()
		}
		from := r.place()
		if count, ok := r.takeCount("# 번 total", "total # 번", "# 번", "total # moves", "# moves total", "# moves"); ok {
			return r.closingCount(count, from)
		}
		switch {
		case r.nextIs("+", "*", "-", "/"), r.subtracts():
			err = r.operation()
		case r.nextIs("(", ")", "dash"):
			r.words = r.words[1:]
		default:
			err = r.stop()
		}
	}
	if err == nil && r.last == "" {
		return r.unreadable(0, len(r.plain))
	}
	return err
}

// subtracts tells the dash in 15 - 5 = 10 from the arrow in 15 - 5, which divides by 3.
func (r *reader) subtracts() bool {
	ahead := *r
	amount, _ := ahead.take("dash #")
	result, _ := ahead.take("#")
	return r.isBackward && amount == r.n && (result == r.value-r.n || !r.mayStopAt(digits(amount)))
}

func (r *reader) closingCount(count int64, from int) error {
	if len(r.words) > 0 || r.last == "" {
		return r.unreadable(from, r.place())
	}
	if used := r.used(); used != count {
		return refuse("wrong-count", "has "+digits(used)+" operations, not "+digits(count), digits(used), digits(count))
	}
	return nil
}

func (r *reader) op() (solver.Op, error) {
	sign := r.words[0]
	adding, multiplying := sign.means == "+", sign.means == "*"
	if r.isBackward {
		adding, multiplying = sign.is("-", "dash"), sign.means == "/"
	}
	amount, ok := r.take(sign.means + " #")
	if !ok {
		_, ok = r.take(sign.means + " n")
		amount = r.n
	}
	switch {
	case !ok || r.nextIs("번"):
		return 0, r.unreadable(sign.from, sign.to)
	case adding && amount == r.n:
		return solver.Add, nil
	case multiplying && amount == 2:
		return solver.Double, nil
	case multiplying && amount == 3:
		return solver.Triple, nil
	}
	return 0, r.illegal(strings.NewReplacer("*", "×", "/", "÷").Replace(sign.means) + digits(amount))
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
		next, ok := r.after(move)
		if !ok && (!r.isBackward || r.value == unknown) {
			return tooFar(len(r.moves) + 1)
		}
		if r.moves = append(r.moves, move); !ok {
			return refuse("no-way-back", "cannot go back from "+digits(r.value), digits(len(r.moves)), digits(r.value))
		}
		r.value, r.last = next, "operation"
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
			if times, ok := r.take("( # )"); ok {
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
	case isWrittenOut, r.nextIs("total"):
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
	here, typed := digits(r.value), r.quote(word.from, word.to)
	r.last = "value"
	switch {
	case !ok:
		return r.unreadable(word.from, word.to)
	case r.value == unknown:
		r.value = value
		return nil
	case value == r.value && (before != "value" || len(r.words) > 0): // the next step may start by naming it again
		return nil
	case before == "":
		return refuse("wrong-start", "must start at "+digits(r.x), digits(r.x))
	case before == "operation":
		step := digits(len(r.moves))
		return refuse("wrong-value", "reaches "+here+" at step "+step+", not "+typed, step, here, typed)
	}
	op, named, err := r.opInBrackets(value)
	for ; err == nil && op <= solver.Triple; op++ {
		if r.leadsTo(op, value) {
			r.moves, r.value = append(r.moves, Move{op, 1}), value
			return nil
		}
		if named {
			break
		}
	}
	if err != nil {
		return err
	}
	return r.illegal(here + " → " + typed)
}

// partAtComma makes 100,200,400 several values, where it cannot be the next one.
func (r *reader) partAtComma() {
	whole := r.words[0]
	text, cut := whole.means, 0
	isWholeWayBack := r.value == unknown && strings.HasSuffix(text, ","+digits(r.x))
	if numberIn(text) == 0 || isWholeWayBack {
		cut = max(strings.Index(text, ","), 0)
	}
	for at := range min(len(text), len("1,000,000,000,000,000,000,")) {
		// A group such as 000 starts no value.
		if text[at] == ',' && r.mayStopAt(text[:at]) && !strings.HasPrefix(text[at:], ",0") {
			cut = at
		}
	}
	if cut > 0 && !r.mayStopAt(text) {
		head, tail := whole, whole
		head.means, head.to = text[:cut], whole.from+cut
		tail.means, tail.from = text[cut+1:], whole.from+cut+1
		r.words = append([]word{head, tail}, r.words[1:]...)
	}
}

// mayStopAt reports whether the word is the current value, or one move from it.
func (r *reader) mayStopAt(word string) bool {
	value := numberIn(word)
	if value == 0 || r.value == unknown {
		return false
	}
	return value == r.value || r.leadsTo(solver.Add, value) || r.leadsTo(solver.Double, value) ||
		r.leadsTo(solver.Triple, value)
}

// opInBrackets reads the ×2 of 20(×2), which names the move that led to the value.
// It is left alone where it leads on to the next value instead.
func (r *reader) opInBrackets(value int64) (op solver.Op, named bool, err error) {
	words := r.words
	if len(words) < 4 || words[0].means != "(" || !words[1].isSign() || words[3].means != ")" {
		return 0, false, nil
	}
	r.words = words[1:]
	if op, err = r.op(); err != nil {
		return 0, false, err
	}
	r.words = words[4:]
	if !r.leadsTo(op, value) && len(r.words) > 0 {
		r.words = words
		return 0, false, nil
	}
	return op, true, nil
}

func (r *reader) illegal(text string) error {
	number := digits(len(r.moves) + 1)
	code := "illegal-step"
	if r.isBackward {
		code = "illegal-step-back"
	}
	return refuse(code, "has no legal operation at step "+number+": "+text, number, text)
}

// unreadable quotes that part of the text, and gives a legal path's values for a message that shows the forms.
func (r *reader) unreadable(from, to int) error {
	word := r.quote(from, to)
	return refuse("unreadable", "cannot be read at "+word, word, digits(r.n), digits(r.x), digits(r.x+r.n),
		digits(2*(r.x+r.n)))
}
