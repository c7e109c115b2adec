//go:build !js

package main

import (
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnlyTheBridgeTouchesJavaScriptAndOnlyThroughSafejs(t *testing.T) {
	var bridges []string
	for _, root := range []string{"../solver", "../wasm"} {
		err := filepath.WalkDir(root, func(path string, _ os.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || filepath.Base(path) == "layout_test.go" {
				return err
			}
			source, _ := os.ReadFile(path)
			file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.ImportsOnly)
			if err != nil {
				return err
			}
			for _, spec := range file.Imports {
				if strings.Contains(spec.Path.Value, "syscall/js") {
					t.Errorf("%s imports syscall/js", path)
				}
				if strings.Contains(spec.Path.Value, "safejs") {
					bridges = append(bridges, filepath.ToSlash(path))
				}
			}
			for _, escape := range []string{".Unsafe(", "//go:wasmimport", "//go:wasmexport"} {
				if strings.Contains(string(source), escape) {
					t.Errorf("%s goes round safejs with %s", path, escape)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(bridges) != 1 || bridges[0] != "../wasm/main.go" {
		t.Errorf("safejs is imported by %v", bridges)
	}
}
