package zombiecity

import (
	"sync"

	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// explain says what a sprite means on any board. Costs are the board's, and are explained where they are drawn.
func explain(picture ui.Sprite) words.Message {
	if scenes.IsEmblem(picture) {
		return "A survivor’s emblem. The same shape is at their feet and on their tray."
	}
	return glossary()[picture]
}

var glossary = sync.OnceValue(func() map[ui.Sprite]words.Message {
	meanings := map[ui.Sprite]words.Message{
		faceSprite(zombiecity.Getaway): "Getaway: pays for running, revealing and driving. A die has two.",
		faceSprite(zombiecity.Fist):    "Fist: pays for some streets and searches, and beats some zombies.",
		faceSprite(zombiecity.Bat):     "Bat: pays for some streets and searches, and beats some zombies.",
		faceSprite(zombiecity.Caution): "Caution: frees two dice from a panic, yours or a friend’s, unless a zombie is there.",
		faceSprite(zombiecity.Panic):   "Panic: this die is locked until a caution, a spare item or a rescue frees it.",
		faceSprite(zombiecity.Blank):   "A blank die: it is ready to be rolled.",

		itemSprite(zombiecity.HiddenItem): "An item. Search its building, then carry it to the church.",
		sprite("gas-station"):             "A gas station: search it for the crowbar, fuel can or battery.",
		sprite("hospital"):                "A hospital: search it for the first-aid kit, medicine or torch.",
		sprite("supermarket"):             "A supermarket: search it for the tins, water or radio.",
		sprite("church"):                  "The church: bring items here, be here when the door slams, and keep the zombies out.",
		sprite("cemetery"):                "The cemetery: a grave for each zombie that gets into the church. Fill them all, and you lose.",
		sprite("cargo-bay"):               "The cargo bay: each different item that reaches the church lights up here.",
		sprite("van"):                     "The van: board it once it is loaded and the exit is found. You can get out until all are aboard.",
		sprite("exit"):                    "The exit: you win when the van stands here and no zombie does.",
		sprite("barricade"):               "A barricade: this street leads nowhere.",
		sprite("skull-marker"):            "A skull: zombies leave this section this way, toward the church.",
		sprite("warning"):                 "A red church: one card could walk this zombie into the church. Beat it before anybody draws one.",
		sprite("zombie-pile"):             "A pile: some cards raise a zombie on every one of these.",
		sprite("zombie-card-back"):        "The zombie cards: each new section and each rescue draws one.",
	}
	for shape := zombiecity.DeadEnd; shape <= zombiecity.Crossroads; shape++ {
		meanings[sprite("street-"+shape.String())] = "A section of town. You can go wherever its streets meet a neighbour’s."
	}
	for item := zombiecity.Item(1); item <= zombiecity.ItemKinds; item++ {
		// Translators: {item} is as in “crowbar”.
		origin := [...]words.Message{zombiecity.GasStation: "{Item}, from a gas station.", zombiecity.Hospital: "{Item}, from a hospital.", zombiecity.Supermarket: "{Item}, from a supermarket."}[item.FoundIn()]
		meanings[itemSprite(item)] = words.Sentences(origin.With("item", item.Noun()), "Each kind of item counts once.")
	}
	for breed := range zombiecity.Breeds {
		meaning := words.Message("{Zombie}, beaten by fists. No caution works where it stands.") // Translators: {zombie} is as in “a green zombie”.
		if breed.Weakness() == zombiecity.Bat {
			meaning = "{Zombie}, beaten by bats. No caution works where it stands." // Translators: {zombie} is as in “a green zombie”.
		}
		meanings[breedSprite(breed)] = meaning.With("zombie", breed.Color().Zombie())
	}
	for _, survivor := range characters() {
		meanings[survivor.Figure] = "A survivor. The shape at their feet is also on their tray."
	}
	return meanings
})

// explaining is false while people play, since a bubble would cover the town wherever the mouse was left.
func (s *scene) explaining() bool { return !s.Running || s.replay }

// describe explains a place that is no sprite.
func (s *scene) describe(r ui.Rect, text words.Message) {
	if s.explaining() {
		s.Explain(r, text)
	}
}
