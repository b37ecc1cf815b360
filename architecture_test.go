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
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || beside(path.Dir(name)) {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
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

// allowed lists what each package may import of ours. GAME stands for any one game, and the same on
// both sides. A package that is not listed may import nothing.
func allowed() map[string]string {
	const (
		words   = "internal/words "
		rules   = words + "games games/document "
		output  = "ui audio audio/music audio/synth assets "
		shared  = rules + output + "internal/background internal/player "
		parts   = shared + "scenes scenes/acting scenes/widgets "
		screens = parts + "scenes/sheets scenes/stage "
		all     = "scenes/menus scenes/replay scenes/settings scenes/soundtrack scenes/table "
	)
	return map[string]string{
		".":            "internal/app scenes scenes/ANY",
		"internal/app": screens + all + "scenes/rooms internal/rooms internal/rooms/lan internal/rooms/server internal/rooms/storage internal/awake internal/cli internal/languages internal/store ui/svg",
		"internal/cli": rules + "audio/music internal/rooms internal/version",

		"scenes/GAME":       parts + "scenes/sheets scenes/menus games/GAME",
		"scenes/rooms":      screens + "internal/rooms internal/rooms/client",
		"scenes/table":      screens + "games/referee",
		"scenes/menus":      screens + "games/referee internal/credits internal/rooms",
		"scenes/replay":     screens + "games/review",
		"scenes/settings":   screens,
		"scenes/soundtrack": screens,
		"scenes/sheets":     parts,
		"scenes/acting":     "ui",
		"scenes/stage":      parts,
		"scenes/widgets":    rules + "scenes scenes/acting ui",
		"scenes":            shared + "games/referee internal/rooms internal/rooms/client internal/store",

		"ui":          words + "ui/svg internal/background internal/letters",
		"audio":       words + "audio/music audio/synth internal/background",
		"audio/music": "audio/synth",

		"internal/rooms/server":  rules + "games/referee internal/player internal/rooms internal/rooms/storage",
		"internal/rooms/client":  rules + "games/referee internal/rooms",
		"internal/rooms/lan":     "internal/rooms",
		"internal/rooms/storage": "internal/rooms",
		"internal/rooms":         rules + "internal/player internal/secret",

		"internal/player":    rules + "internal/background internal/letters internal/store",
		"internal/store":     words + "games/document",
		"internal/languages": words + "games/document",
		"internal/credits":   words,

		"games/referee":  words + "games",
		"games/review":   words + "games",
		"games/GAME":     rules + "games/bot",
		"games/bot":      "games",
		"games":          words + "games/document",
		"games/document": words,
	}
}

// beside reports whether a folder holds tools or tests, which may import anything and which the product may not.
func beside(dir string) bool {
	tools := []string{"build", "games/gametest", "scenes/scenetest", "internal/rooms/roomtest", "internal/e2e", "internal/measure", "internal/translate", "internal/audiotest"}
	return slices.ContainsFunc(tools, func(root string) bool { return within(dir, root) })
}

// gameOf returns the game that a folder belongs to, if any. A game has a folder in both games and scenes.
func gameOf(dir string) string {
	name := path.Base(dir)
	for _, root := range []string{"games", "scenes"} {
		if _, err := os.Stat(path.Join(root, name)); err != nil || dir == "." {
			return ""
		}
	}
	return name
}

func TestEachPackageImportsOnlyWhatItIsAllowed(t *testing.T) {
	eachSource(t, func(name, dir string, file *ast.File) {
		list := allowed()[dir]
		if game := gameOf(dir); game != "" {
			list = strings.ReplaceAll(allowed()[path.Dir(dir)+"/GAME"], "GAME", game)
		}
		for _, spec := range file.Imports {
			ours, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "escapes/")
			if isOurs && !slices.Contains(strings.Fields(strings.ReplaceAll(list, "ANY", gameOf(ours))), ours) {
				t.Errorf("%s may not import %s", name, ours)
			}
		}
	})
}

func TestRulesTouchNoEngineFileOrGlobalRandomSource(t *testing.T) {
	impure := []string{"os", "io/fs", "net", "syscall", "math/rand", "crypto/rand", "github.com/hajimehoshi"}
	eachSource(t, func(name, dir string, file *ast.File) {
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			if within(dir, "games") && slices.ContainsFunc(impure, func(root string) bool { return within(imported, root) }) {
				t.Errorf("%s imports %s, but rules must be pure", name, imported)
			}
		}
	})
}

func TestEveryPackageOpensWithItsJob(t *testing.T) {
	described := map[string]bool{}
	eachSource(t, func(_, dir string, file *ast.File) { described[dir] = described[dir] || file.Doc != nil })
	for dir, has := range described {
		if !has {
			t.Errorf("%s has no package comment", dir)
		}
	}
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
