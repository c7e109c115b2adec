package wire

import (
	"runtime"
	"slices"

	"minops/solver/search"
)

// A shelf holds what was made for each request, the one last used first.
type shelf[T any] []shelved[T]

type shelved[T any] struct {
	request search.Request
	value   *T
}

func (s *shelf[T]) get(request search.Request, start func(search.Request) (*T, error)) (*T, error) {
	at := slices.IndexFunc(*s, func(one shelved[T]) bool { return one.request == request })
	if at < 0 {
		value, err := start(request)
		if err != nil {
			return nil, err
		}
		at, *s = len(*s), append(*s, shelved[T]{request, value})
	}
	used := (*s)[at]
	copy((*s)[1:], (*s)[:at])
	(*s)[0] = used
	return used.value, nil
}

// keep drops all but the first few. It collects at once what a large search
// leaves, since wasm memory that has grown never shrinks.
func (s *shelf[T]) keep(count int) {
	large := slices.ContainsFunc((*s)[count:], func(one shelved[T]) bool { return one.request.Large() })
	clear((*s)[count:])
	if *s = (*s)[:count]; large {
		runtime.GC()
	}
}
