// Package wire decodes the bridge's requests and encodes its replies. It has no
// JavaScript in it, so it is tested and fuzzed natively.
package wire

import (
	"encoding/binary"
	"strings"

	"minops/solver"
	"minops/solver/search"
)

const (
	AnswerSize = 8              // a little-endian int64
	RowSize    = 3 * AnswerSize // x, y, n
	separator  = "\x1f"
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

// A Session keeps the searches that run in slices. Only the latest of each
// kind is kept, which bounds memory however many widgets share the engine.
type Session struct {
	player  slot[search.Player]
	running slot[search.Search]
}

// Call takes a method's name and its text arguments, joined by U+001F. It
// returns JSON: {"value": …} or {"error": {field, code, cause, details}}.
func (s *Session) Call(request string) string {
	name, rest, _ := strings.Cut(request, separator)
	args := &arguments{texts: strings.Split(rest, separator)}
	value, err := s.dispatch(name, args)
	if args.err != nil {
		err = args.err
	}
	if refusal, ok := err.(*solver.InputError); ok {
		return encodeError(refusal)
	}
	return encode(object{"value", value})
}

func (s *Session) dispatch(name string, args *arguments) (any, error) {
	switch name {
	case "number":
		return args.number(args.text()), nil
	case "integer":
		return args.integer(args.text()), nil
	case "row":
		return splitRow(args.text()), nil
	case "minOps":
		return minOps(args)
	case "solve":
		return solve(args)
	case "map":
		return pathMap(args)
	case "review":
		return review(args)
	case "puzzle":
		return puzzle(args)
	case "run":
		return s.run(args)
	case "record":
		return s.record(args)
	case "seek":
		return s.seek(args)
	case "plan":
		return plan(), nil
	case "cases":
		return cases(args), nil
	case "diagnose":
		return diagnose(args), nil
	}
	return nil, internal("has no such method")
}

// Panicked is the reply to a request that panicked.
func Panicked(cause any) string {
	message := "failed"
	if err, ok := cause.(error); ok {
		message += ": " + err.Error()
	}
	return encodeError(internal(message))
}

func internal(cause string) *solver.InputError {
	return &solver.InputError{Field: "engine", Code: "internal", Cause: cause}
}

func encodeError(e *solver.InputError) string {
	details := list(e.Details, func(detail string) any { return detail })
	return encode(object{"error", object{"field", e.Field, "code", e.Code, "cause", e.Cause, "details", details}})
}
