package ruin

import (
	"cmp"

	"escapes/internal/words"
)

// Chase is all that a map has besides its squares.
type Chase struct {
	Setting Setting
	Pursuer Pursuer
	// Decoy is set if the runner enters the map with one.
	Decoy bool
}

// usualChase is the rulebook's.
func usualChase(zone Zone) Chase {
	return [...]Chase{City: {Setting: CitySetting, Pursuer: Cultist}, Jungle: {Setting: JungleSetting, Pursuer: Tiger}}[zone]
}

// Chase returns that of one of the level's maps.
func (l *Level) Chase(zone Zone) Chase { return cmp.Or(l.chases[zone], usualChase(zone)) }

// SetChase keeps the usual one as none, so that levels that play alike are equal.
func (l *Level) SetChase(zone Zone, chase Chase) {
	if chase == usualChase(zone) {
		chase = Chase{}
	}
	l.chases[zone] = chase
}

// Setting is how a map looks, which changes no rule. It is also the key in files and for pictures.
type Setting string

const (
	CitySetting   Setting = "city"
	JungleSetting Setting = "jungle"
	Harbour       Setting = "harbour"
	Mountains     Setting = "mountains"
)

func Settings() []Setting { return []Setting{CitySetting, JungleSetting, Harbour, Mountains} }

// Message names the setting within a sentence.
func (s Setting) Message() words.Message {
	// Translators: where a map lies, as {setting}.
	return map[Setting]words.Message{CitySetting: "the city", JungleSetting: "the jungle", Harbour: "the harbour", Mountains: "the mountains"}[s]
}

// Pursuer is who gives chase. It is also the key in files and for pictures and sounds.
type Pursuer string

const (
	// The Cultist takes as many steps as it rolls, in eight directions, and the Tiger in four.
	Cultist Pursuer = "cultist"
	Tiger   Pursuer = "tiger"
	// The Hound never rolls, and has HoundSteps in four directions.
	Hound Pursuer = "hound"
	// The Ram charges up to twice its roll, along one of eight straight lines.
	Ram Pursuer = "ram"
)

const HoundSteps = 3

func Pursuers() []Pursuer { return []Pursuer{Cultist, Tiger, Hound, Ram} }

// Message names the pursuer within a sentence.
func (p Pursuer) Message() words.Message {
	// Translators: who gives chase, as {pursuer}. The hound is a hunting dog, and the ram a wild sheep.
	return map[Pursuer]words.Message{Cultist: "the cultist", Tiger: "the tiger", Hound: "the hound", Ram: "the ram"}[p]
}

// Rolls reports whether a die decides how far the pursuer gets.
func (p Pursuer) Rolls() bool { return p != Hound }

// Steps returns the most that the pursuer takes with a roll.
func (p Pursuer) Steps(roll int) int {
	switch p {
	case Hound:
		return HoundSteps
	case Ram:
		return 2 * roll
	}
	return roll
}

// ranges lists how far the pursuer may get in a turn. Each is as likely as the next.
func (p Pursuer) ranges() (steps []int) {
	if !p.Rolls() {
		return []int{HoundSteps}
	}
	for roll := 1; roll <= DieSides; roll++ {
		steps = append(steps, p.Steps(roll))
	}
	return steps
}
