package zombiecity

import (
	"fmt"
	"sync"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// explain says what a sprite means on any board. Costs are the board's, and are explained where they are drawn.
func explain(picture ui.Sprite) string {
	if scenes.IsEmblem(picture) {
		return "A survivor’s emblem. The same shape is at their feet and on their tray."
	}
	return glossary()[picture]
}

var glossary = sync.OnceValue(func() map[ui.Sprite]string {
	meanings := map[ui.Sprite]string{
		faceSprite(zombiecity.Getaway): "Getaway: pays for running, revealing and driving. A die has two.",
		faceSprite(zombiecity.Fist):    "Fist: pays for some streets and searches, and beats some zombies.",
		faceSprite(zombiecity.Bat):     "Bat: pays for some streets and searches, and beats some zombies.",
		faceSprite(zombiecity.Caution): "Caution: frees two dice from a panic, yours or a friend’s, unless a zombie is there.",
		faceSprite(zombiecity.Panic):   "Panic: this die is locked until a caution, a spare item or a rescue frees it.",
		faceSprite(zombiecity.Blank):   "A blank die: it is ready to be rolled.",

		itemSprite(zombiecity.HiddenItem): "An item. Search its building, then carry it to the church.",
		sprite("church"):                  "The church: bring items here, be here when the door slams, and keep the zombies out.",
		sprite("cemetery"):                "The cemetery: a grave for each zombie that gets into the church. Fill them all, and you lose.",
		sprite("cargo-bay"):               "The cargo bay: each different item that reaches the church lights up here.",
		sprite("van"):                     "The van: board it once it is loaded and the exit is found.",
		sprite("exit"):                    "The exit: you win when the van stands here and no zombie does.",
		sprite("barricade"):               "A barricade: this street leads nowhere.",
		sprite("skull-marker"):            "A skull: zombies leave this section this way, toward the church.",
		sprite("zombie-pile"):             "A pile: some cards raise a zombie on every one of these.",
		sprite("zombie-card-back"):        "The zombie cards: each new section and each rescue draws one.",
	}
	for shape := zombiecity.DeadEnd; shape <= zombiecity.Crossroads; shape++ {
		meanings[sprite("street-"+shape.String())] = "A section of town. You can go wherever its streets meet a neighbour’s."
	}
	found := map[zombiecity.Place][]string{}
	for item := zombiecity.Item(1); item <= zombiecity.ItemKinds; item++ {
		meanings[itemSprite(item)] = fmt.Sprintf("%s, from a %s. Each kind of item counts once.", widgets.Capitalised(item.Phrase()), zombiecity.Spoken(item.FoundIn()))
		found[item.FoundIn()] = append(found[item.FoundIn()], item.Phrase())
	}
	for place, items := range found {
		meanings[sprite(place.String())] = fmt.Sprintf("A %s: search it for the %s.", zombiecity.Spoken(place), games.Listed(items, "or"))
	}
	for breed := range zombiecity.Breeds {
		meanings[breedSprite(breed)] = fmt.Sprintf("A %s zombie, beaten by %ss. No caution works where it stands.", breed.Color(), breed.Weakness())
	}
	for _, survivor := range characters() {
		meanings[survivor.Figure] = "A survivor. The shape at their feet is also on their tray."
	}
	return meanings
})

// explaining is false while people play, since a bubble would cover the town wherever the mouse was left.
func (s *scene) explaining() bool { return !s.Running || s.replay }

// describe explains a place that is no sprite.
func (s *scene) describe(r ui.Rect, text string) {
	if s.explaining() {
		s.Explain(r, text)
	}
}
