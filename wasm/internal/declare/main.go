//go:build !js

// Declare prints web/src/engine/methods.ts, the bridge's methods as TypeScript.
package main

import (
	"fmt"

	"minops/wasm/internal/wire"
)

func main() { fmt.Print(wire.TypeScript()) }
