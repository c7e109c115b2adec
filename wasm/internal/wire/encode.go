package wire

// encoding/json would add 100 KB to the download, and safejs has paid for reflect already.

import (
	"reflect"
	"strconv"

	"minops/solver"
)

var opType = reflect.TypeFor[solver.Op]()

// encode returns an object with that one key.
func encode(key string, value any) string {
	out := append(appendString([]byte{'{'}, key), ':')
	return string(append(appendValue(out, reflect.ValueOf(value)), '}'))
}

// appendValue writes an int as a number, and an int64 as a string of digits,
// because JSON.parse rounds above 2^53.
func appendValue(out []byte, v reflect.Value) []byte {
	if v.Type() == opType {
		return appendString(out, solver.Op(v.Uint()).String())
	}
	switch v.Kind() {
	case reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case reflect.Int:
		return strconv.AppendInt(out, v.Int(), 10)
	case reflect.Int64:
		return append(strconv.AppendInt(append(out, '"'), v.Int(), 10), '"')
	case reflect.String:
		return appendString(out, v.String())
	case reflect.Pointer:
		if v.IsNil() {
			return append(out, "null"...)
		}
		return appendValue(out, v.Elem())
	case reflect.Slice, reflect.Array:
		out = append(out, '[')
		for i := range v.Len() {
			out = append(appendValue(out, v.Index(i)), ',')
		}
		return closed(out, ']')
	case reflect.Struct:
		out = append(out, '{')
		for _, f := range fieldsOf(v.Type()) {
			out = append(append(append(out, '"'), f.name...), '"', ':')
			out = append(appendValue(out, v.FieldByIndex(f.index)), ',')
		}
		return closed(out, '}')
	}
	panic("wire: a type with no JSON form")
}

// closed puts the bracket in place of the last comma.
func closed(out []byte, bracket byte) []byte {
	if last := len(out) - 1; out[last] == ',' {
		out = out[:last]
	}
	return append(out, bracket)
}

func appendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for _, c := range []byte(text) {
		if c < ' ' || c == '"' || c == '\\' {
			out = append(out, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		} else {
			out = append(out, c)
		}
	}
	return append(out, '"')
}
