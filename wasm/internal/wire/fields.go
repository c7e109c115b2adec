package wire

import "reflect"

// A field is an exported field of a struct, or of one that it embeds.
type field struct {
	name  string // as JavaScript spells it: pathCount, id
	index []int
}

var knownFields = map[reflect.Type][]field{}

func fieldsOf(t reflect.Type) []field {
	fields, known := knownFields[t]
	if known {
		return fields
	}
	for i := range t.NumField() {
		switch f := t.Field(i); {
		case f.Anonymous:
			for _, inner := range fieldsOf(f.Type) {
				fields = append(fields, field{inner.name, append([]int{i}, inner.index...)})
			}
		case f.IsExported():
			fields = append(fields, field{lowerStart(f.Name), []int{i}})
		}
	}
	knownFields[t] = fields
	return fields
}

func lowerStart(name string) string {
	letters := []byte(name)
	for i := 0; i < len(letters) && 'A' <= letters[i] && letters[i] <= 'Z'; i++ {
		letters[i] += 'a' - 'A'
	}
	return string(letters)
}
