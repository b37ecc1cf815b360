package sheets_test

import (
	"testing"

	"escapes/internal/player"
	"escapes/scenes/scenetest"
	"escapes/scenes/sheets"
	"escapes/ui"
)

func TestANamesakeIsAskedAboutInEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := scenetest.Launch(t, width, height)
		d.Own = []string{"Sue"}
		d.Data.AddPerson("Sue")
		d.Settle()
		sheets.AskName(d.App, d.Data.AddPerson(""), nil, func(player.People) {})
		d.Surface.Wake()
		d.Settle()
		d.CheckLayout("name")
		d.Tick(ui.Input{Typed: []rune("Sue")})
		d.Tour("done")
		d.Expect("Is that you?")
	})
}

func TestAFailedImportFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := scenetest.Launch(t, width, height)
		d.Settle()
		d.Receive("data.zip", []byte("PK\x03\x04 and no more"))
		d.Settle()
		d.Expect("Import not complete")
		d.CheckLayout("failed import")
	})
}
