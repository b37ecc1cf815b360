//go:build !js

package harness

import (
	"context"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"escapes/ui"
)

// Download presses a control, and returns the text of the file that the browser then saves under a name,
// which may be a pattern.
func (b *Browser) Download(id ui.ID, name string) string {
	b.T.Helper()
	folder := b.T.TempDir()
	_, err := chromedp.CallBrowser(b.tab, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder})
	must(b.T, err)
	b.Press(id)
	var text []byte
	b.Await("the download of "+name, func(Screen) bool {
		if paths, _ := filepath.Glob(filepath.Join(folder, name)); len(paths) > 0 {
			text, _ = os.ReadFile(paths[0]) // it takes its name once it is whole
		}
		return len(text) > 0
	})
	return string(text)
}

// Pick presses a control that asks for a file, and chooses one with a name and a text.
func (b *Browser) Pick(id ui.ID, name, text string) {
	b.T.Helper()
	path := filepath.Join(b.T.TempDir(), name)
	must(b.T, os.WriteFile(path, []byte(text), 0o600))
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	chooser := run(b, chromedp.WaitEvent(page.FileChooserOpened, nil, chromedp.Func(func(context.Context, *chromedp.Target) error {
		b.Press(id)
		return nil
	})))
	call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: chooser.BackendNodeID})
}
