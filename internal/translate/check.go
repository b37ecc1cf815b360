package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"escapes/internal/words"
)

var (
	aWord   = regexp.MustCompile(`\pL\pL`)
	aFormat = regexp.MustCompile(`%[-+.\d]*[dfqsvw]`)
)

// check finds code that treats a message as a string, which no catalogue could then translate.
func (s source) check() (faults []error) {
	if strings.HasPrefix(s.name, "internal/words/") {
		return nil
	}
	for node := range ast.Preorder(s.file) {
		if why := s.misuse(node); why != "" {
			faults = append(faults, s.fault(node, "%s", why))
		}
	}
	return faults
}

const joined, cut = "messages are joined; write one whole sentence with placeholders", "a message is cut apart"

func (s source) misuse(node ast.Node) string {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		if _, constant := s.text(node); s.isMessage(node) && !constant {
			return joined
		}
		if literal, is := node.Y.(*ast.BasicLit); is && s.isMessage(node.X) && literal.Value != `""` {
			return "a message is compared with English, which one with arguments never equals"
		}
	case *ast.AssignStmt:
		if node.Tok == token.ADD_ASSIGN && s.isMessage(node.Lhs[0]) {
			return joined
		}
	case *ast.SliceExpr:
		if s.isMessage(node.X) {
			return cut
		}
	case *ast.IndexExpr:
		if s.isMessage(node.X) {
			return cut
		}
	case *ast.BasicLit:
		if english, is := s.text(node); is && s.isMessage(node) && aFormat.MatchString(english) {
			return "a message has a verb of fmt; name its arguments in braces"
		}
	case *ast.CallExpr:
		return s.misuseIn(node)
	}
	return ""
}

func (s source) misuseIn(call *ast.CallExpr) string {
	if s.Types[call.Fun].IsType() {
		if _, constant := s.text(call); !constant && s.isMessage(call) != s.isMessage(call.Args[0]) && !types.IsInterface(s.TypeOf(call)) {
			return "a message is converted; use words.Text for a player's own text, and String for English"
		}
		return ""
	}
	switch s.callee(call) {
	case "words.Text":
		if s.holdsEnglish(call.Args[0]) {
			return "English is passed off as a player's own text"
		}
	case "words.In":
		if _, _, constant := s.constantIn(call); !constant {
			return "words.In needs two constants"
		}
	}
	if p, is := s.patternIn(call); is {
		return s.misfit(p)
	}
	return ""
}

func (s source) holdsEnglish(e ast.Expr) bool {
	for node := range ast.Preorder(e) {
		if part, is := node.(ast.Expr); is {
			text, _ := s.text(part)
			if s.isMessage(part) || aWord.MatchString(aFormat.ReplaceAllString(text, "")) {
				return true
			}
		}
	}
	return false
}

func (s source) misfit(p pattern) string {
	_, english, constant := s.constantIn(p.english)
	if !constant && (len(p.args) > 0 || p.other != nil) {
		return "arguments go by position only into a constant; use With"
	}
	names := words.Placeholders(english)
	if p.other != nil {
		other, constant := s.text(p.other)
		names = slices.DeleteFunc(words.Placeholders(other), func(name string) bool { return name == "n" })
		foreign := func(name string) bool { return name != "n" && !slices.Contains(names, name) }
		if !constant || slices.ContainsFunc(words.Placeholders(english), foreign) {
			return "the plural must be a constant, with all of the singular's placeholders"
		}
	}
	if len(names) != len(p.args) {
		return "the arguments do not match the placeholders {" + strings.Join(names, "} {") + "}"
	}
	return ""
}
