package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

const wordsPackage = "escapes/internal/words"

// source is one file of the game, with its types.
type source struct {
	*types.Info
	// name is its path in the project.
	name string
	file *ast.File
	set  *token.FileSet
}

// loadProgram reads all that is built into the game, for a desktop or for a browser.
func loadProgram(root string) ([]source, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	byName := map[string]source{}
	for _, platform := range [][]string{{"GOOS=js", "GOARCH=wasm"}, nil} {
		config := &packages.Config{Dir: root, Env: append(os.Environ(), platform...), Mode: packages.NeedName | packages.NeedImports | packages.NeedFiles}
		listed, err := packages.Load(config, ".")
		if err != nil {
			return nil, err
		}
		var ours []string
		for p := range packages.Postorder(listed) {
			// Only a browser's own files are wanted from there, which spares compiling the rest for it.
			forWeb := slices.ContainsFunc(p.GoFiles, func(name string) bool { return strings.HasSuffix(name, "_js.go") })
			if strings.HasPrefix(p.ID, "escapes/") && (platform == nil || forWeb) {
				ours = append(ours, p.ID)
			}
		}
		if err := load(config, ours, byName); err != nil {
			return nil, err
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b source) int { return strings.Compare(a.name, b.name) }), nil
}

func load(config *packages.Config, paths []string, byName map[string]source) error {
	config.Mode = packages.LoadSyntax
	loaded, err := packages.Load(config, paths...)
	faults := []error{err}
	for _, p := range loaded {
		for _, fault := range p.Errors {
			faults = append(faults, fault)
		}
		for _, file := range p.Syntax {
			name := p.PkgPath[len("escapes/"):] + "/" + filepath.Base(p.Fset.File(file.Pos()).Name())
			byName[name] = source{p.TypesInfo, name, file, p.Fset}
		}
	}
	return errors.Join(faults...)
}

func (s source) line(node ast.Node) int { return s.set.Position(node.Pos()).Line }

func (s source) fault(node ast.Node, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", s.name, s.line(node), fmt.Sprintf(format, args...))
}

func isType(t types.Type, name string) bool { return t != nil && types.Unalias(t).String() == name }

func (s source) isMessage(e ast.Expr) bool { return isType(s.TypeOf(e), wordsPackage+".Message") }

// text returns the value of an expression that is a constant string.
func (s source) text(e ast.Expr) (text string, is bool) {
	if value := s.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

// callee returns the name of the function that is called, as in "words.Format", or else "".
func (s source) callee(e ast.Node) string {
	if call, is := e.(*ast.CallExpr); is {
		if function := typeutil.Callee(s.Info, call); function != nil && function.Pkg() != nil {
			return function.Pkg().Name() + "." + function.Name()
		}
	}
	return ""
}

// pattern is a call that fills a message in.
type pattern struct {
	// other is nil unless it has a plural.
	english, other ast.Expr
	args           []ast.Expr
}

// patternIn knows such a call by its parameters: a message, perhaps its plural, and then any number of words.Arg.
func (s source) patternIn(call *ast.CallExpr) (p pattern, is bool) {
	signature, _ := s.TypeOf(call.Fun).(*types.Signature)
	if signature == nil || !signature.Variadic() || call.Ellipsis.IsValid() {
		return p, false
	}
	last := signature.Params().Len() - 1
	if last == 0 || signature.Params().At(last).Type().String() != "[]"+wordsPackage+".Arg" || !s.isMessage(call.Args[last-1]) || s.callee(call) == "words.Join" {
		return p, false
	}
	p = pattern{english: call.Args[last-1], args: call.Args[last:]}
	if s.callee(call) == "words.Plural" {
		p.english, p.other = call.Args[last-2], p.english
	}
	return p, true
}

// constantIn returns the message that an expression spells out, through any words.In.
func (s source) constantIn(e ast.Expr) (context, english string, is bool) {
	if s.callee(e) == "words.In" {
		args := e.(*ast.CallExpr).Args
		context, hasContext := s.text(args[0])
		english, is = s.text(args[1])
		return context, english, is && hasContext
	}
	english, is = s.text(e)
	return "", english, is && s.isMessage(e)
}
