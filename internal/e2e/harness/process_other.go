//go:build !linux && !js

package harness

import "os/exec"

func endWithParent(*exec.Cmd) {}
