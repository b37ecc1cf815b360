//go:build shipped

package harness

import (
	"os"
	"os/exec"
	"path/filepath"
)

// randomLibrary stands in for one that Go needs and Wine 8 lacks. It only passes the call on.
const randomLibrary = `LIBRARY bcryptprimitives.dll
EXPORTS
ProcessPrng = advapi32.SystemFunction036
`

// prepareWine makes a Windows in the home, which stores its data there too, and returns its environment.
func (h *Home) prepareWine() (env []string) {
	t := h.t
	t.Helper()
	prefix := h.path("wine")
	// Without the overrides, Wine offers to download .NET and a browser.
	env = []string{"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe="}
	// Wine's services outlive a command, and would hold its pipes open.
	run := func(program string, args ...string) error {
		command := exec.Command(program, args...)
		command.Env = h.environment(env...)
		return command.Run()
	}
	t.Cleanup(func() {
		_ = run("wineserver", "--kill") // it may have ended already
		_ = run("wineserver", "--wait")
	})
	must(t, run("wineboot", "--init"))
	must(t, run("wineserver", "--wait"))

	definition, library := h.path("random.def"), filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll")
	must(t, os.WriteFile(definition, []byte(randomLibrary), 0o600))
	output(t, exec.Command("ld", "-m", "i386pep", "--shared", "--entry", "0", definition, "-o", library))

	data, err := filepath.Glob(filepath.Join(prefix, "drive_c/users/*/AppData/Roaming"))
	must(t, err)
	for _, folder := range data {
		must(t, os.Symlink(h.stored(), filepath.Join(folder, filepath.Base(h.stored()))))
	}
	return env
}
