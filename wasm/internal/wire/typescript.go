//go:build !js

package wire

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"minops/solver/judge"
	"minops/solver/search"
)

var (
	strategyIDs = namesOf(search.Strategies(), func(t search.Traits) string { return t.ID })
	mistakeIDs  = namesOf(judge.Mistakes(), func(m judge.Mistake) string { return m.ID })
)

// unions are the values that a string field takes. TestUnions holds Go to them.
var unions = map[string]string{
	"Reason.code":   "x-above-y no-matching-remainder",
	"Traits.id":     strategyIDs,
	"Traits.holder": "queue stack calls table heap deque none",
	"Traits.marks":  "push take cheaper never",
	"Frame.event": "start again take skip empty push seen outside indivisible sort arrive back return " +
		"found exhausted budget",
	"Stage.kind":          "small edge worst random",
	"Observation.outcome": "number slow value other",
	"Mistake.id":          mistakeIDs,
	"Mistake.strategy":    strategyIDs,
	"Cause.id":            mistakeIDs,
	"Cause.strategy":      strategyIDs,
	"Cause.ground":        "calls error count trace model fix partial-fix",
	"Approach.code":       strings.Join(judge.Approaches(), " "),
	"Flaw.code":           "long-way repeats fork unmixed passes",
	"Flaw.strategy":       strategyIDs,
	"Limit.habit":         namesOf(judge.Limits(), func(l judge.Limit) string { return l.Habit }),
}

func namesOf[T any](list []T, name func(T) string) (names string) {
	for _, item := range list {
		names += name(item) + " "
	}
	return names
}

// declarations holds the TypeScript of each named type.
type declarations map[string]string

// TypeScript declares the methods and their types for the page.
func TypeScript() string {
	named := declarations{}
	var signatures, names string
	for _, m := range NewSession().methods {
		parameter := "request: " + named.of(m.request, true)
		if m.request == reflect.TypeFor[none]() {
			parameter = ""
			delete(named, "None")
		}
		signatures += fmt.Sprintf("  %s(%s): %s;\n", m.name, parameter, named.of(m.reply, false))
		names += fmt.Sprintf("  %q,\n", m.name)
	}
	out := "// Code generated from wasm/internal/wire by `make format`. DO NOT EDIT.\n\n" +
		"/** A whole number as text. In a reply it is plain digits, exact at any size. */\n" +
		"export type Digits = string;\n" +
		"export type Op = \"add\" | \"double\" | \"triple\";\n\n" +
		"export interface Go {\n" + signatures + "}\n\n" +
		"export const METHODS: readonly (keyof Go)[] = [\n" + names + "];\n"
	for _, name := range slices.Sorted(maps.Keys(named)) {
		out += "\n" + named[name]
	}
	return out
}

// of follows appendValue and fill. In a request, a pointer is a field that may be left out.
func (d declarations) of(t reflect.Type, request bool) string {
	switch t.Kind() {
	case opType.Kind():
		return "Op"
	case reflect.Bool:
		return "boolean"
	case reflect.Int:
		return "number"
	case reflect.Int64:
		return "Digits"
	case reflect.String:
		return "string"
	case reflect.Pointer:
		if request {
			return d.of(t.Elem(), request)
		}
		return d.of(t.Elem(), request) + " | null"
	case reflect.Slice:
		return d.of(t.Elem(), request) + "[]"
	case reflect.Array:
		elements := slices.Repeat([]string{d.of(t.Elem(), request)}, t.Len())
		return d.declare(t, "type %s = %s;", "["+strings.Join(elements, ", ")+"]")
	}
	var members []string
	for _, f := range fieldsOf(t) {
		name, fieldType := f.name, t.FieldByIndex(f.index).Type
		declared := d.of(fieldType, request)
		if values, ok := unions[typeName(t)+"."+name]; ok {
			declared = `"` + strings.Join(strings.Fields(values), `" | "`) + `"`
			if fieldType.Kind() == reflect.Slice {
				declared = "(" + declared + ")[]"
			}
		}
		if request && fieldType.Kind() == reflect.Pointer {
			name += "?"
		}
		members = append(members, name+": "+declared)
	}
	if typeName(t) == "" {
		return "{ " + strings.Join(members, "; ") + " }"
	}
	return d.declare(t, "interface %s %s", "{\n  "+strings.Join(members, ";\n  ")+";\n}")
}

func (d declarations) declare(t reflect.Type, format, body string) string {
	name := typeName(t)
	if name == "" {
		return body
	}
	declaration := fmt.Sprintf("/** %s */\nexport "+format+"\n", t, name, body)
	if other, taken := d[name]; taken && other != declaration {
		panic("two types are named " + name)
	}
	d[name] = declaration
	return name
}

// typeName is "" for a type that is spelled out where it is used.
func typeName(t reflect.Type) string {
	if name := t.Name(); name != "" && !strings.Contains(name, "[") {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return ""
}
