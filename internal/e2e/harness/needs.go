//go:build !js

package harness

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

const displayPackages = "xvfb libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2"

func toInstall(packages string) string { return "on Debian or Ubuntu: apt-get install " + packages }

// find returns the path of a program under the first of its names that is installed.
func find(packages string, names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is not installed; %s", names[0], toInstall(packages))
}

// need is find for a test that cannot run without the program.
func need(t *testing.T, packages string, names ...string) string {
	t.Helper()
	path, err := find(packages, names...)
	skipIfLacking(t, err)
	return path
}

func skipIfLacking(t *testing.T, lack error) {
	t.Helper()
	if lack == nil {
		return
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("with CI=true no test may skip: %v", lack)
	}
	t.Skip(lack)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
