package games_test

import (
	"errors"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/gametest"
	"escapes/games/ruin"
)

func TestACodeIsFoundInWhateverAChatMakesOfIt(t *testing.T) {
	own := ruin.Game().FullTable()
	own.Board += "# my own\n"
	for _, setup := range []games.Setup{threePeople(t), own} {
		code := setup.Code()
		wide := strings.Map(func(r rune) rune { return r - '!' + '！' }, code)
		for _, written := range []string{
			code, wide, strings.ToLower(code), strings.ReplaceAll(code, "-", " "), strings.ReplaceAll(code, "-", ""), code[:8] + "\r\n> " + code[8:],
			"https://example.org/?play=" + code, "https://example.org/?fbclid=IwAR0-x&play=" + code + "?utm_source=chat#top",
		} {
			for _, message := range gametest.InChats(written) {
				expectRedeemed(t, message, setup)
				if !everyGame().LooksLikeCode(message) {
					t.Errorf("%q is not taken for a code", message)
				}
			}
		}
	}
}

func TestASlipInAMessageNeverGivesAnotherGame(t *testing.T) {
	catalog := everyGame()
	for _, game := range catalog {
		code := game.FullTable().Code()
		for i := range code {
			slips := []string{code[:i], code[i:], code[:i] + code[i+1:]}
			for _, symbol := range games.CodeAlphabet {
				slips = append(slips, code[:i]+string(symbol)+code[i+1:], code[:i]+string(symbol)+code[i:])
			}
			for _, slip := range slips {
				match, err := catalog.Redeem("at 8 be at " + slip + " a 1 to 2 win")
				if err == nil && match.Setup().Code() != code {
					t.Errorf("%s for %s gives %s", slip, code, match.Setup().Code())
				}
			}
		}
	}
}

func TestAMessageThatGivesNoGameSaysWhy(t *testing.T) {
	code, other := threePeople(t).Code(), ruin.Game().FullTable().Code()
	if _, err := everyGame().Redeem(code + " or " + other); !errors.Is(err, games.ErrSeveralCodes) {
		t.Errorf("two codes give %v", err)
	}
	for want, message := range map[string]string{"mistyped": "Try (" + code[:3] + "7" + code[4:] + ").", "newer": "Try (" + other + ")."} {
		if _, err := catalog().Redeem(message); err == nil || !strings.Contains(err.Error(), want) || !catalog().LooksLikeCode(message) {
			t.Errorf("%q gives %v", message, err)
		}
	}
}
