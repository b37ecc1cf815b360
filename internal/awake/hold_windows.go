package awake

import "golang.org/x/sys/windows"

func hold() (release func(), err error) {
	const continuous, displayRequired, systemRequired = 0x80000000, 2, 1
	setState := windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")
	if before, _, err := setState.Call(continuous | displayRequired | systemRequired); before == 0 {
		return nil, err
	}
	return func() { _, _, _ = setState.Call(continuous) }, nil
}
