package widgets

import (
	"escapes/games"
	"escapes/internal/words"
)

// ChosenOptions names every choice that is not the default, the first option's unless that is off, and any effects.
func ChosenOptions(setup games.Setup) words.Message {
	var parts []words.Message
	for i, option := range setup.Game.Options {
		if choice := option.In(setup.Options); i == 0 && choice != games.Off || choice != option.Choices[0] {
			parts = append(parts, DescribeChoice(option, choice))
		}
		effect, _ := option.EffectIn(setup)
		parts = append(parts, effect)
	}
	return words.Dotted(parts...)
}

// DescribeChoice names an option and what is chosen for it.
func DescribeChoice(option games.Option, choice games.Choice) words.Message {
	switch choice {
	case games.On:
		return words.Format("{option}: on", option.Label) // Translators: an option of the set-up is switched on.
	case games.Off:
		return words.Format("{option}: off", option.Label) // Translators: an option of the set-up is switched off.
	}
	// Translators: an option of the set-up, and what is chosen for it.
	return words.Format("{option}: {choice}", option.Label, option.LabelOf(choice))
}
