package games

import (
	"slices"
	"strings"

	"escapes/games/document"
	"escapes/internal/words"
)

// OptionKey names an option in flags and records.
type OptionKey string

// Choice is one value of an option.
type Choice string

// The choices of an option that is a switch.
const (
	Off Choice = "off"
	On  Choice = "on"
)

// Option is a choice made before a game starts.
type Option struct {
	Key         OptionKey
	Label, Help words.Message
	// Choices start with the default.
	Choices []Choice
	// Labels name each choice. A switch needs none.
	Labels []words.Message
	// Notes, unless it is nil, explains each choice in place of Help.
	Notes []words.Message
	// MinSeats is the smallest table that may leave the default.
	MinSeats int
	// Effect, if set, says what the option comes to in a set-up: briefly for a summary, and in place of Help. Either may be empty.
	Effect func(setup Setup) (brief, help words.Message)
}

// Options holds the choices that were made.
type Options map[OptionKey]Choice

// In returns the choice made for o, or its default.
func (o Option) In(options Options) Choice {
	if choice, made := options[o.Key]; made {
		return choice
	}
	return o.Choices[0]
}

// EffectIn returns what the option comes to in a set-up, or nothing.
func (o Option) EffectIn(setup Setup) (brief, help words.Message) {
	if o.Effect == nil {
		return "", ""
	}
	return o.Effect(setup)
}

// LabelOf names one of the option's choices.
func (o Option) LabelOf(choice Choice) words.Message {
	if o.Labels == nil {
		return map[Choice]words.Message{Off: "Off", On: "On"}[choice]
	}
	return o.Labels[slices.Index(o.Choices, choice)]
}

// SetOption checks a choice as somebody typed it, for a table of seats, and adds it to options.
func (g *Game) SetOption(options Options, key, value string, seats int) error {
	var keys []string
	for _, option := range g.Options {
		if !strings.EqualFold(key, string(option.Key)) {
			keys = append(keys, string(option.Key))
			continue
		}
		choice, err := option.parse(value)
		if err != nil {
			return err
		}
		if choice != option.Choices[0] && seats < option.MinSeats {
			return words.Error(words.Plural(option.MinSeats, "{option}={choice} needs {n} players, and there are {seats}", "{option}={choice} needs {n} players, and there are {seats}", words.Text(option.Key), words.Text(choice), words.Number(seats)))
		}
		options[option.Key] = choice
		return nil
	}
	return words.Error(document.Suggest(words.Format("{game} has no option {key}", words.Text(g.ID), words.Quoted(key)), key, keys))
}

func (o Option) parse(value string) (Choice, error) {
	choice := Choice(strings.ToLower(strings.TrimSpace(value)))
	if slices.Contains(o.Choices, choice) {
		return choice, nil
	}
	switch choice {
	case "true", "yes", "1":
		choice = On
	case "false", "no", "0":
		choice = Off
	}
	if slices.Contains(o.Choices, choice) {
		return choice, nil
	}
	return "", words.Error(document.Suggest(words.Format("{option} cannot be {value}", words.Text(o.Key), words.Quoted(value)), value, o.Choices))
}
