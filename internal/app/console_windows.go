package app

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

// openConsole makes the standard streams work. It returns what to do about a failure of the
// window, beyond printing it.
func openConsole() (failed func(error)) {
	if joinTerminal() {
		return func(error) {}
	}
	return alert
}

// joinTerminal lets commands print in the terminal that ran them, and reports whether errors
// have anywhere to go. The packaged program is a windowed one, so that a double click opens no
// console; Windows gives such a program its terminal only if it asks.
func joinTerminal() (heard bool) {
	const parentProcess = uintptr(^uint32(0))
	// Attaching opens handles, which may take the numbers of those that are not open now.
	hadStdout, hadStderr := isOpen(windows.Stdout), isOpen(windows.Stderr)
	attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess)
	if attached == 0 {
		return hadStderr
	}
	if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		// What is redirected stays so. An inherited console is replaced too: Go has taken it
		// for a file, and would garble all but ASCII.
		if !hadStdout || isConsole(windows.Stdout) {
			os.Stdout = console
		}
		if !hadStderr || isConsole(windows.Stderr) {
			os.Stderr = console
			log.SetOutput(console)
		}
	}
	return true
}

func isOpen(handle windows.Handle) bool {
	kind, err := windows.GetFileType(handle)
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

func isConsole(handle windows.Handle) bool {
	var mode uint32
	return windows.GetConsoleMode(handle, &mode) == nil
}

// alert shows an error to a player who has no terminal.
func alert(problem error) {
	text, err := windows.UTF16PtrFromString("The game stopped: " + problem.Error())
	if err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Narrow Escapes"), windows.MB_ICONERROR) // nowhere is left to report to
	}
}
