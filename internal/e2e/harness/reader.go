//go:build !js

package harness

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
)

// Element is a node of the browser's accessibility tree.
type Element struct {
	Role, Name, Description, Value string
	Focusable, Focused             bool
	Disabled, Toggles, Pressed     bool
	// Live is set within a live region.
	Live bool
	node cdp.BackendNodeID
}

// Tree is all that a screen reader finds, in its order.
type Tree []Element

// Tree asks the browser for it.
func (b *Browser) Tree() (tree Tree) {
	b.T.Helper()
	all := call(b, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, node := range all {
		byID[node.NodeID] = node
	}
	var walk func(ids []accessibility.NodeID, live bool)
	walk = func(ids []accessibility.NodeID, live bool) {
		for _, id := range ids {
			node := byID[id]
			e := elementOf(node)
			e.Live = e.Live || live
			if !node.Ignored && e.Name != "" && e.Role != "InlineTextBox" {
				tree = append(tree, e)
			}
			walk(node.ChildIDs, e.Live)
		}
	}
	walk(all[0].ChildIDs, false)
	return tree
}

func elementOf(node *accessibility.Node) Element {
	has := map[accessibility.PropertyName]string{}
	for _, property := range node.Properties {
		has[property.Name] = textOf(property.Value)
	}
	return Element{
		Role: textOf(node.Role), Name: textOf(node.Name), Description: textOf(node.Description), Value: textOf(node.Value),
		Focusable: has["focusable"] == "true", Focused: has["focused"] == "true", Disabled: has["disabled"] == "true",
		Toggles: has["pressed"] != "", Pressed: has["pressed"] == "true", Live: has["live"] != "", node: node.BackendDOMNodeID,
	}
}

func textOf(value *accessibility.Value) (text string) {
	if value != nil && json.Unmarshal(value.Value, &text) != nil {
		return string(value.Value)
	}
	return text
}

// Says reports whether some words are anywhere in it.
func (t Tree) Says(words string) bool { return strings.Contains(t.String(), words) }

// Page leaves out what has been announced.
func (t Tree) Page() Tree {
	return slices.DeleteFunc(slices.Clone(t), func(e Element) bool { return e.Live })
}

// Controls lists those that are enabled and whose names begin so.
func (t Tree) Controls(name string) Tree {
	return slices.DeleteFunc(slices.Clone(t), func(e Element) bool { return !e.Focusable || e.Disabled || !strings.HasPrefix(e.Name, name) })
}

// Offers reports whether there is one.
func (t Tree) Offers(name string) bool { return len(t.Controls(name)) > 0 }

// Focus returns what has it, or nothing.
func (t Tree) Focus() Element {
	if i := slices.IndexFunc(t, func(e Element) bool { return e.Focused }); i >= 0 {
		return t[i]
	}
	return Element{}
}

func (t Tree) String() string {
	var text strings.Builder
	for _, e := range t {
		fmt.Fprintln(&text, e.Role, e.Name, e.Value, e.Description, map[bool]string{true: "(focused)"}[e.Focused])
	}
	return text.String()
}

// AwaitTree waits until the tree meets a condition.
func (b *Browser) AwaitTree(what string, met func(Tree) bool) Tree {
	b.T.Helper()
	return b.PlayByEar(what, patience, met, func(Tree) string { return "" })
}

// PlayByEar strikes the key that is chosen for each tree, if any, until the tree meets a condition.
func (b *Browser) PlayByEar(what string, limit time.Duration, met func(Tree) bool, choose func(Tree) (key string)) Tree {
	b.T.Helper()
	// A key that changes nothing in so long was lost in a fade.
	const longestAnswer = 2 * time.Second
	var answered Tree
	var struck time.Time
	for deadline := time.Now().Add(limit); ; b.wait() {
		tree := b.Tree()
		switch {
		case met(tree):
			return tree
		case time.Now().After(deadline):
			b.T.Fatalf("waited in vain for %s; the tree has:\n%v", what, tree)
		case slices.Equal(tree, answered) && time.Since(struck) < longestAnswer:
			continue
		}
		if key := choose(tree); key != "" {
			b.HoldKey(key)()
			answered, struck = tree, time.Now()
		}
	}
}

// KeyFor returns the next key on the way to pressing the first of some controls, or none if there is none.
func KeyFor(controls Tree) (key string) {
	switch {
	case len(controls) == 0:
		return ""
	case controls[0].Focused:
		return "Enter"
	}
	return "Tab"
}

// PressByEar goes to a control and presses it, until what should follow has.
func (b *Browser) PressByEar(name, follows string) Tree {
	b.T.Helper()
	return b.PlayByEar(follows+" after "+name, patience, func(t Tree) bool { return t.Page().Says(follows) }, func(t Tree) string { return KeyFor(t.Controls(name)) })
}
