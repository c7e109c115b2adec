package wire

import (
	"errors"
	"reflect"
	"strconv"
	"strings"

	"minops/solver"
)

// A number arrives as text that a person typed, and is from 1 to solver.Max. A
// plain int64 arrives the same way, but may also be 0 or negative.
type number int64

var numberType = reflect.TypeFor[number]()

// decode fills the struct that target points to. A field may be left out only if it is a pointer.
func decode(json string, target any) error {
	tree, ok := parse(json)
	if !ok {
		return errors.New("the request is not JSON")
	}
	return fill(reflect.ValueOf(target).Elem(), "request", tree)
}

func fill(v reflect.Value, name string, tree any) error {
	if v.Kind() == reflect.Pointer {
		if tree == nil {
			return nil
		}
		v.Set(reflect.New(v.Type().Elem()))
		return fill(v.Elem(), name, tree)
	}
	switch tree := tree.(type) {
	case bool:
		if v.Kind() == reflect.Bool {
			v.SetBool(tree)
			return nil
		}
	case int64:
		if v.Kind() == reflect.Int {
			v.SetInt(tree)
			return nil
		}
	case string:
		return fillFromText(v, name, tree)
	case []any:
		return fillItems(v, name, tree)
	case map[string]any:
		if v.Kind() == reflect.Struct {
			return fillFields(v, tree)
		}
	}
	return mistyped(name)
}

func fillFromText(v reflect.Value, name, text string) (err error) {
	var value int64
	switch {
	case v.Kind() == reflect.String:
		v.SetString(text)
		return nil
	case v.Type() == opType:
		for op := range solver.Triple + 1 {
			if op.String() == text {
				v.SetUint(uint64(op))
				return nil
			}
		}
		return mistyped(name)
	case v.Type() == numberType:
		value, err = solver.ParseNumber(name, text)
	case v.Kind() == reflect.Int64:
		value, err = parseInteger(name, text)
	default:
		return mistyped(name)
	}
	v.SetInt(value)
	return err
}

func fillItems(v reflect.Value, name string, items []any) error {
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	} else if v.Kind() != reflect.Array || v.Len() != len(items) {
		return mistyped(name)
	}
	for i, item := range items {
		if err := fill(v.Index(i), name, item); err != nil {
			return err
		}
	}
	return nil
}

func fillFields(v reflect.Value, members map[string]any) error {
	for _, f := range fieldsOf(v.Type()) {
		if err := fill(v.FieldByIndex(f.index), f.name, members[f.name]); err != nil {
			return err
		}
	}
	return nil
}

// halfWidth maps a full-width character to its ASCII form.
func halfWidth(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// parseInteger leaves the range to the callee, so it also takes zero and less.
func parseInteger(field, text string) (int64, error) {
	if value, err := strconv.ParseInt(strings.Map(halfWidth, strings.TrimSpace(text)), 10, 64); err == nil {
		return value, nil
	}
	return solver.ParseNumber(field, text)
}

func mistyped(name string) error { return errors.New(name + " is missing or has the wrong type") }
