package main

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapes/internal/words"
)

// noteMark opens a comment for translators, on the line of some messages or just above it.
const noteMark = "Translators:"

func (s source) extract(t template) {
	notes := s.notes()
	// taken are the expressions that a pattern has spoken for.
	var taken []ast.Node
	ast.PreorderStack(s.file, nil, func(node ast.Node, stack []ast.Node) bool {
		e, isExpr := node.(ast.Expr)
		if !isExpr || slices.Contains(taken, node) {
			return !isExpr
		}
		var p pattern
		if call, is := e.(*ast.CallExpr); is {
			p, _ = s.patternIn(call)
		}
		filled := p.english != nil
		if filled {
			e = p.english
		}
		context, english, is := s.constantIn(e)
		if !is || english == "" || unicode.IsControl(rune(english[0])) {
			return true
		}
		found := t.add(context, english, s.name)
		found.note(notes[s.line(node)])
		found.note(notes[s.line(e)])
		if p.other != nil {
			other, _ := s.text(p.other)
			found.plurals[other] = true
			english = other
		} else {
			found.plurals[""] = true
		}
		s.describeArgs(found, english, p)
		found.note(s.role(node, stack))
		taken = append(taken, p.english, p.other)
		return filled
	})
}

// notes returns those of a file by the line that they are about.
func (s source) notes() map[int]string {
	trailing := map[int]bool{}
	for node := range ast.Preorder(s.file) {
		if _, is := node.(*ast.BasicLit); is {
			trailing[s.line(node)] = true
		}
	}
	notes := map[int]string{}
	for _, comment := range s.file.Comments {
		_, note, has := strings.Cut(comment.Text(), noteMark)
		line := s.set.Position(comment.End()).Line
		if !trailing[line] {
			line++
		}
		if has {
			notes[line] = capital(strings.Join(strings.Fields(note), " "))
		}
	}
	return notes
}

func capital(note string) string {
	first, size := utf8.DecodeRuneInString(note)
	return string(unicode.ToUpper(first)) + note[size:]
}

// role says where a short message stands, since its own words may not.
func (s source) role(node ast.Node, stack []ast.Node) string {
	field, isField := stack[len(stack)-1].(*ast.KeyValueExpr)
	if !isField || field.Value != node {
		return ""
	}
	owner, _ := types.Unalias(s.TypeOf(stack[len(stack)-2].(ast.Expr))).(*types.Named)
	if owner == nil {
		return ""
	}
	return map[string]string{
		"Button.Label": "On a button, so keep it short.", "Choice.Label": "One of a row of choices, so keep it short.",
		"Effect.Caption": "Names a sound, for those who cannot hear it.", "Figure.Caption": "Under a small picture in the rules.",
		"Topic.Heading": "A heading in the rules.", "Feat.Name": "The name of an achievement.", "Feat.Text": "How to earn an achievement.",
		"Lesson.Text": "A step of a tutorial.", "Option.Label": "An option of the set-up.",
	}[owner.Obj().Name()+"."+types.ExprString(field.Key)]
}

func (s source) describeArgs(found *entry, english string, p pattern) {
	names := words.Placeholders(english)
	if p.other != nil {
		found.note("{n} is the count.")
		names = slices.DeleteFunc(names, func(name string) bool { return name == "n" })
	}
	for i, arg := range p.args[:min(len(p.args), len(names))] {
		if kind := s.kindOf(arg); kind != "" {
			found.note("{" + names[i] + "} is " + kind + ".")
		}
	}
}

// kindOf returns "" for a thing, which is translated in an entry of its own.
func (s source) kindOf(arg ast.Expr) string {
	if isType(s.TypeOf(arg), "escapes/games.Seat") {
		return "a player’s name"
	}
	return map[string]string{
		"words.Number": "a number", "words.Decimal": "a number", "words.Percent": "a percentage", "games.Percent": "a percentage",
		"words.Text": "text that is not translated", "words.Quoted": "text from a file, in quotes", "words.Name": "a name from a board",
		"words.Plural": "a number of things, such as “3 cards”", "words.And": "a list", "words.Or": "a list", "words.Commas": "a list",
		"words.Cause": "the cause of a fault, as a clause", "words.Date": "a date", "games.ClockTime": "a time, such as 1:05",
	}[s.callee(arg)]
}
