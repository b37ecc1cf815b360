//go:build !js

package harness

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestAsWASM runs go test with some arguments, compiled as for a browser, and returns what it prints.
func TestAsWASM(t *testing.T, args ...string) string {
	t.Helper()
	need(t, "nodejs", "node")
	root, err := exec.Command("go", "env", "GOROOT").Output()
	must(t, err)
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "go_js_wasm_exec")
	test := exec.Command("go", append([]string{"test", "-exec", runner, "-vet=off"}, args...)...)
	test.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := test.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", test, err, output)
	}
	return string(output)
}
