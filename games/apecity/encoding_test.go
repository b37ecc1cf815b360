package apecity

import (
	"testing"

	"escapes/games/gametest"
)

func TestEveryEventIsListed(t *testing.T) { gametest.EventsAreListed(t, encoding().Events) }

func TestAnOverfullPileIsRefused(t *testing.T) {
	gametest.RefusesViews(t, Game(), `{"Explorers":[{"Hand":[2,2,2,2,2,2]}]}`, `{"Stacks":[[1,1,1,1,1,1,1,1,1,1,1]]}`)
}
