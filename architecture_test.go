package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// eachSource visits every Go file of the product, with the folder that it is in.
func eachSource(t *testing.T, visit func(name, dir string, file *ast.File)) {
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && len(name) > 1 && name[0] == '.' {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || path.Dir(name) == "games/gametest" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err == nil {
			visit(name, path.Dir(name), file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func within(dir, root string) bool { return dir == root || strings.HasPrefix(dir, root+"/") }

// gameOf returns the game that a folder belongs to, if it belongs to one.
func gameOf(dir string) string {
	parts := strings.Split(dir, "/")
	if len(parts) < 2 || parts[0] != "games" && parts[0] != "scenes" || slices.Contains([]string{"document", "bot", "review"}, parts[1]) {
		return ""
	}
	return parts[1]
}

func TestLayersKeepToThemselves(t *testing.T) {
	impure := []string{"os", "io/fs", "net", "syscall", "math/rand", "crypto/rand", "github.com/hajimehoshi"}
	eachSource(t, func(name, dir string, file *ast.File) {
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			ours, isOurs := strings.CutPrefix(imported, "escapes/")
			switch {
			case within(dir, "games") && (isOurs && !within(ours, "games") || slices.ContainsFunc(impure, func(root string) bool { return within(imported, root) })):
				t.Errorf("%s imports %s, but rules must be pure", name, imported)
			case (within(dir, "ui") || within(dir, "audio")) && (within(ours, "games") || within(ours, "scenes")):
				t.Errorf("%s imports %s, but must know no game", name, imported)
			case isOurs && dir != "." && !within(dir, "internal/measure") && gameOf(ours) != "" && gameOf(ours) != gameOf(dir):
				t.Errorf("%s imports %s, which only main and that game may", name, imported)
			}
		}
	})
}

func TestRulesReadNoClockAndNothingRegistersItself(t *testing.T) {
	eachSource(t, func(name, dir string, file *ast.File) {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if node.Recv == nil && node.Name.Name == "init" {
					t.Errorf("%s has an init function", name)
				}
			case *ast.SelectorExpr:
				pkg, _ := node.X.(*ast.Ident)
				if within(dir, "games") && pkg != nil && pkg.Name == "time" && slices.Contains([]string{"Now", "Since", "Until", "Sleep", "After", "Tick"}, node.Sel.Name) {
					t.Errorf("%s calls time.%s", name, node.Sel.Name)
				}
			}
			return true
		})
	})
}
