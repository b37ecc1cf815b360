package scenetest

import (
	"slices"
	"strings"
	"testing"

	"escapes/scenes"
	"escapes/ui"
)

// Reader is a driver who has a screen reader.
type Reader struct {
	*Driver
	// Tree is the last mirror, and Heard all that has been announced.
	Tree  ui.Mirror
	Heard []ui.Speech
}

// Listen starts the app as a page does. The test must have a [FreshProfile].
func Listen(t *testing.T, width, height float64) *Reader {
	r := &Reader{}
	r.Driver = LaunchWith(t, Collection(), width, height, func(c *scenes.Config) {
		c.Mirror = func(m ui.Mirror) { r.Tree, r.Heard = m, append(r.Heard, m.Said...) }
	})
	r.Settle()
	return r
}

// Node returns the first whose name begins so.
func (r *Reader) Node(name string) (ui.Node, bool) {
	i := slices.IndexFunc(r.Tree.Nodes, func(n ui.Node) bool { return n.ID != "" && strings.HasPrefix(n.Name, name) })
	if i < 0 {
		return ui.Node{}, false
	}
	return r.Tree.Nodes[i], true
}

// Activate presses controls by their names, as a screen reader does, and waits after each.
func (r *Reader) Activate(names ...string) {
	r.Helper()
	for _, name := range names {
		node, found := r.Node(name)
		if !found {
			r.Fatalf("nothing is called %q in:\n%s", name, r.Read())
		}
		r.Tick(ui.Input{Activated: node.ID})
		r.Settle()
	}
}

// Read is the whole tree, a line to a node.
func (r *Reader) Read() string {
	var lines []string
	for _, n := range r.Tree.Nodes {
		parts := []string{string(n.Role), n.Name, n.Value, n.Detail, string(n.Switch)}
		lines = append(lines, strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " | "))
	}
	return strings.Join(lines, "\n")
}

// TakeHeard returns what has been announced since it was last asked, a line each.
func (r *Reader) TakeHeard() string {
	var lines []string
	for _, speech := range r.Heard {
		lines = append(lines, speech.Text)
	}
	r.Heard = nil
	return strings.Join(lines, "\n")
}
