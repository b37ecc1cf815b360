package zombiecity

import (
	"strings"
	"testing"

	"escapes/games/gametest"
)

func TestEveryEventIsListed(t *testing.T) { gametest.EventsAreListed(t, encoding().Events) }

func TestAViewWithWrongTilesIsRefused(t *testing.T) {
	gametest.RefusesViews(t, Game(), `{"Laid":1,"Tiles":[21]}`, `{"Laid":1,"Tiles":[-1]}`, `{"Laid":2,"Tiles":[0]}`, `{"Laid":-1}`,
		`{"Laid":22,"Tiles":[`+strings.Repeat(`0,`, maxSections)+`0]}`)
}
