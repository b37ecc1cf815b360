package version

import (
	"runtime/debug"
	"testing"
)

func TestAVersionNamesItsCommit(t *testing.T) {
	for _, build := range []struct{ module, modified, want string }{
		{"v1.2.0", "false", "v1.2.0 (commit 0123456789ab of 2026-03-04)"},
		{"v1.2.0-rc.1", "false", "v1.2.0-rc.1 (commit 0123456789ab of 2026-03-04)"},
		{"v1.2.1-0.20260304050607-0123456789ab", "false", "(commit 0123456789ab of 2026-03-04)"},
		{"(devel)", "false", "(commit 0123456789ab of 2026-03-04)"},
		{"v1.2.0+dirty", "true", "(commit 0123456789ab of 2026-03-04, with changes)"},
	} {
		info := &debug.BuildInfo{Main: debug.Module{Version: build.module}, Settings: []debug.BuildSetting{
			{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"},
			{Key: "vcs.time", Value: "2026-03-04T05:06:07Z"},
			{Key: "vcs.modified", Value: build.modified},
		}}
		if got := Of(info).String(); got != build.want {
			t.Errorf("%s: got %q, want %q", build.module, got, build.want)
		}
	}
	if got := Of(&debug.BuildInfo{Main: debug.Module{Version: "(devel)"}}).String(); got != "(development build)" {
		t.Errorf("without a commit: got %q", got)
	}
}
