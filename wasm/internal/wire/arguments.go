package wire

import (
	"strconv"

	"minops/solver"
)

// arguments reads a request from left to right and remembers the first
// refusal, which Call reports in place of the method's own result.
type arguments struct {
	texts []string
	err   error
}

func (a *arguments) text() (text string) {
	if len(a.texts) > 0 {
		text, a.texts = a.texts[0], a.texts[1:]
	}
	return text
}

func (a *arguments) refuse(err error) {
	if a.err == nil {
		a.err = err
	}
}

func (a *arguments) number(field string) int64 {
	value, err := solver.ParseNumber(field, a.text())
	a.refuse(err)
	return value
}

func (a *arguments) problem() (x, y, n int64) {
	return a.number("x"), a.number("y"), a.number("n")
}

// integer also takes 0 and negative numbers, and leaves the range to the callee.
func (a *arguments) integer(field string) int64 {
	text := a.text()
	if value, err := strconv.ParseInt(text, 10, 64); err == nil {
		return value
	}
	value, err := solver.ParseNumber(field, text)
	a.refuse(err)
	return value
}
