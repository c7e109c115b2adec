package practice

import (
	"strconv"
	"strings"

	"minops/solver"
	"minops/solver/internal/typed"
)

const maxPathLength = 20_000

// ParsePath reads a path from x as values (10 → 15 → 30), as operations
// (+5 x2), or as both. A run of additions is +5 (3 times), +5 (3번) or +5(3).
// The error is a *solver.InputError that names the step.
func ParsePath(text string, x, n int64) ([]Move, error) {
	if len(text) > maxPathLength {
		return nil, refuse("too-long", "is longer than 20000 bytes")
	}
	r := reader{words: splitWords(text), value: x, n: n}
	if len(r.words) == 0 {
		return nil, refuse("empty", "is empty")
	}
	for afterOperation, first := false, true; len(r.words) > 0; first = false {
		var err error
		isOperation := r.atOperation()
		if isOperation {
			err = r.operation()
		} else {
			err = r.stop(first, afterOperation)
		}
		if err != nil {
			return nil, err
		}
		afterOperation = isOperation
	}
	return r.moves, nil
}

// splitWords cuts at spaces and arrows, and sets each sign apart.
func splitWords(text string) []string {
	text = typed.Trim(typed.Normalize(text))
	// With no other separator, 100,200,400 is three values.
	if strings.Trim(text, "0123456789,[]") == "" {
		text = strings.ReplaceAll(text, ",", " ")
	}
	for _, arrow := range []string{"->", "=>", "→", "⇒", "➡", "\ufe0f", ">", "=", "\n", "\t", ";", "[", "]", ")", "`", "times", "번", "회"} {
		text = strings.ReplaceAll(text, arrow, " ")
	}
	for _, sign := range [][2]string{{"+", " + "}, {"*", " * "}, {"x", " * "}, {"X", " * "}, {"(", " ( "}, {", ", " "}} {
		text = strings.ReplaceAll(text, sign[0], sign[1])
	}
	var words []string
	for _, word := range strings.Split(text, " ") {
		if word != "" && word != "," {
			words = append(words, word)
		}
	}
	return words
}

type reader struct {
	words    []string
	value, n int64
	moves    []Move
}

func (r *reader) next() (word string) {
	if len(r.words) > 0 {
		word, r.words = r.words[0], r.words[1:]
	}
	return word
}

func (r *reader) at(word string) bool { return len(r.words) > 0 && r.words[0] == word }
func (r *reader) atOperation() bool   { return r.at("+") || r.at("*") }

func (r *reader) operation() error {
	sign, operand := r.next(), r.next()
	amount, _ := solver.ParseNumber("path", operand)
	move := Move{Times: 1}
	switch {
	case sign == "+" && (operand == "n" || amount == r.n):
		move.Op = solver.Add
	case sign == "*" && amount == 2:
		move.Op = solver.Double
	case sign == "*" && amount == 3:
		move.Op = solver.Triple
	default:
		return r.illegal(strings.Replace(sign, "*", "×", 1) + operand)
	}
	if move.Op == solver.Add && r.at("(") {
		r.next()
		word := r.next()
		var err error
		if move.Times, err = solver.ParseNumber("path", word); err != nil {
			return r.illegal(sign + operand + " (" + word + ")")
		}
	}
	next, ok := move.apply(r.value, r.n)
	if !ok {
		return tooFar(len(r.moves) + 1)
	}
	r.moves, r.value = append(r.moves, move), next
	return nil
}

// stop reads a value: the start, the result of the operations before it, or a move of its own.
func (r *reader) stop(first, afterOperation bool) error {
	word := r.next()
	value, err := solver.ParseNumber("path", word)
	here := strconv.FormatInt(r.value, 10)
	switch {
	case err != nil:
		return r.illegal(word)
	case value == r.value && (first || afterOperation || r.atOperation()):
		return nil
	case first:
		return refuse("wrong-start", "must start at "+here, here)
	case afterOperation:
		step := strconv.Itoa(len(r.moves))
		return refuse("wrong-value", "reaches "+here+" at step "+step+", not "+word, step, here, word)
	}
	for op := range solver.Triple + 1 {
		if next, ok := (Move{op, 1}).apply(r.value, r.n); ok && next == value {
			r.moves, r.value = append(r.moves, Move{op, 1}), next
			return nil
		}
	}
	return r.illegal(here + " → " + word)
}

func (r *reader) illegal(text string) error {
	number := strconv.Itoa(len(r.moves) + 1)
	return refuse("illegal-step", "has no legal operation at step "+number+": "+text, number, text)
}
