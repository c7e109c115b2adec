// Package wire decodes the bridge's requests and encodes its replies. It has no
// JavaScript in it, so it is tested and fuzzed natively.
package wire

import (
	"encoding/binary"
	"errors"
	"strings"

	"minops/solver"
	"minops/solver/search"
)

const (
	AnswerSize = 8              // a little-endian int64
	RowSize    = 3 * AnswerSize // x, y, n
)

// MinOps overwrites the start of rows with their answers and returns those. It
// stops before the first row outside the limits.
func MinOps(rows []byte) (answers []byte) {
	answers = rows[:0]
	for ; len(rows) >= RowSize; rows = rows[RowSize:] {
		order := binary.LittleEndian
		ops, err := solver.MinOps(int64(order.Uint64(rows)), int64(order.Uint64(rows[8:])), int64(order.Uint64(rows[16:])))
		if err != nil {
			break
		}
		answers = order.AppendUint64(answers, uint64(ops))
	}
	return answers
}

// A Session keeps the searches that run in slices: the latest that is only run,
// and as many recordings as fit, however many widgets share the engine.
type Session struct {
	methods []method
	players shelf[search.Player]
	running shelf[search.Search]
}

func NewSession() *Session {
	s := new(Session)
	s.methods = methods(s)
	return s
}

// Call takes a method's name, a space and its request as JSON. It returns
// JSON: {"value": …} or {"error": {field, code, cause, details}}.
func (s *Session) Call(request string) string {
	name, body, _ := strings.Cut(request, " ")
	for _, m := range s.methods {
		if m.name != name {
			continue
		}
		value, err := m.call(body)
		if err != nil {
			return failure(err)
		}
		return encode("value", value)
	}
	return failure(errors.New("no such method"))
}

// Panicked is the reply to a request that panicked.
func Panicked(cause any) string {
	if err, ok := cause.(error); ok {
		return failure(err)
	}
	return failure(errors.New("a panic"))
}

// failure blames the engine for any error that does not name an input.
func failure(err error) string {
	refusal, ok := err.(*solver.InputError)
	if !ok {
		refusal = &solver.InputError{Field: "engine", Code: "internal", Cause: "failed: " + err.Error()}
	}
	return encode("error", refusal)
}
