//go:build js && wasm

// The bridge between JavaScript and the solver: convert, call, convert back.
// web/src/engine/bridge.ts is the other side.
package main

import (
	"runtime/debug"

	"github.com/hack-pad/safejs"

	"minops/wasm/internal/wire"
)

func main() {
	// The loader runs this program with a private global object, so nothing
	// read or set here is visible to the page.
	mailbox := safejs.MustGetGlobal("mailbox")
	buffer := make([]byte, must(mailbox.Length()))
	// Recordings fill much of the heap, and the collector would otherwise let it double.
	debug.SetMemoryLimit(200 << 20)
	session := wire.NewSession()

	export("call", func(args []safejs.Value) any {
		return session.Call(must(args[0].String()))
	})
	export("minOps", func(args []safejs.Value) any {
		rows := buffer[:must(args[0].Int())*wire.RowSize]
		must(safejs.CopyBytesToGo(rows, mailbox))
		answers := wire.MinOps(rows)
		must(safejs.CopyBytesToJS(mailbox, answers))
		return len(answers) / wire.AnswerSize
	})
	select {}
}

func export(name string, handle func([]safejs.Value) any) {
	function := must(safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) (reply any) {
		// A panic that left a callback would end the program for good.
		defer func() {
			if cause := recover(); cause != nil {
				reply = wire.Panicked(cause)
			}
		}()
		return must(safejs.ValueOf(handle(args)))
	}))
	if err := safejs.Global().Set(name, function.Value()); err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
