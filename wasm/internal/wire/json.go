package wire

import "strconv"

// An object alternates keys and values. encoding/json would add 100 KB to the download.
type object []any

// encoded is JSON already.
type encoded []byte

func list[T any](items []T, convert func(T) any) []any {
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func numbers(items []int) []any { return list(items, func(item int) any { return item }) }

func encode(value any) string { return string(appendJSON(nil, value)) }

// appendJSON writes an int as a number, and an int64 as a string of digits,
// because JSON.parse rounds above 2^53.
func appendJSON(out []byte, value any) []byte {
	switch value := value.(type) {
	case bool:
		return strconv.AppendBool(out, value)
	case int:
		return strconv.AppendInt(out, int64(value), 10)
	case int64:
		return appendDigits(out, value)
	case encoded:
		return append(out, value...)
	case string:
		return appendString(out, value)
	case []any:
		out = append(out, '[')
		for i, item := range value {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(out, item)
		}
		return append(out, ']')
	case object:
		out = append(out, '{')
		for i, item := range value {
			if i > 0 {
				out = append(out, ",:"[i%2])
			}
			out = appendJSON(out, item)
		}
		return append(out, '}')
	case nil:
		return append(out, "null"...)
	}
	panic("wire: a type with no JSON form")
}

func appendDigits(out []byte, value int64) []byte {
	return append(strconv.AppendInt(append(out, '"'), value, 10), '"')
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
