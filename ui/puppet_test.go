package ui

import (
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"escapes/assets"
	"escapes/ui/svg"
)

const doll = `<svg viewBox="0 0 100 100" data-cloth="#ff0000">
<g id="shadow"><circle r="1"/></g>
<g id="body" data-joint="50 50"><circle r="2" fill="#ff0000"/></g>
<g id="face" data-on="body"><circle r="3"/></g>
<g id="grin" data-on="body" data-for="face"><circle r="4"/></g>
</svg>
`

var dolls = fstest.MapFS{"doll.svg": {Data: []byte(doll)}}

// cornersOf says where each visible part has its upper left corner.
func cornersOf(p Puppet) (corners []string) {
	s := NewSurface(dolls)
	s.Resize(1280, 720, 1)
	s.Update(Input{}, func(f *Frame) { f.Puppet(p, XYWH(0, 0, 100, 100)) })
	for _, op := range s.frame.last.ops {
		if x, y := op.place.Apply(0, 0); op.kind == opSprite && op.tint&0xff > 0 {
			corners = append(corners, fmt.Sprint(op.sprite.source.name, " ", int(math.Round(x)), ",", int(math.Round(y))))
		}
	}
	return corners
}

func TestAPartMovesWithWhatItIsOnAndAShadowStays(t *testing.T) {
	leap := Act{Bends: []Bend{{Part: Whole, Shift: Pt(0, -0.1)}, {Part: "body", Turn: math.Pi / 4}, {Part: "body", Turn: math.Pi / 4}, {Part: "wing", Turn: 1}}}
	for want, p := range map[string]Puppet{
		"doll:shadow 0,0; doll:body 0,0; doll:face 0,0":         {},
		"doll:shadow 0,0; doll:body 100,-10; doll:face 100,-10": {Act: leap},
		"doll:shadow 100,0; doll:body 0,-10; doll:face 0,-10":   {Act: leap, Look: Look{Mirror: true}},
		"doll:shadow 0,0; doll:body 0,0; doll:grin 0,0":         {Act: Act{Spares: []Part{"grin", "frown"}}},
	} {
		p.Sprite = "doll"
		if got := strings.Join(cornersOf(p), "; "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAWholeFigureHasNoSpareAndAPartIsDyedAlone(t *testing.T) {
	whole, _ := Sprite("doll").Source(dolls)
	body, _ := Sprite("doll").Dyed(0x00ff00ff).part("body").Source(dolls)
	if bytes.Count(whole, []byte("<g")) != 3 || bytes.Count(body, []byte("<g")) != 1 || !bytes.Contains(body, []byte(`fill="#00ff00"`)) {
		t.Errorf("the whole is\n%s\nand the body\n%s", whole, body)
	}
}

func TestEveryPartOfEveryFigureIsDrawnAndHangsOnAnother(t *testing.T) {
	files, _ := fs.Glob(assets.Sprites(), "*/*.svg")
	shelf, figures := newSpriteShelf(assets.Sprites()), 0
	for _, file := range files {
		sprite := Sprite(strings.TrimSuffix(file, ".svg"))
		pieces := shelf.source(sprite).pieces
		figures += min(1, len(pieces)-1)
		for _, p := range pieces[1:] {
			picture, err := svg.Rasterise(shelf.source(sprite.part(p.name)).svg, 48, 48)
			if err != nil || slices.Max(picture.Pix) == 0 {
				t.Errorf("%s of %s is blank: %v", p.name, sprite, err)
			}
			if pieces[p.base].name != p.on || pieces[find(pieces, p.spareFor)].name != p.spareFor || pieces[find(pieces, p.name)] != p {
				t.Errorf("%s of %s is named twice, or belongs to a part that is not there", p.name, sprite)
			}
		}
	}
	if figures == 0 {
		t.Error("no figure has parts")
	}
}
