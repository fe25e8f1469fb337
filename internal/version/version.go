// Package version says which build of Perceptrail is running.
package version

import (
	"cmp"
	"runtime"
	"runtime/debug"
)

// release is set by the linker in release archives.
var release string

// String returns the version, which names the commit where Go recorded one, and the platform.
func String() string {
	name := release
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		name = cmp.Or(name, info.Main.Version)
	}
	return cmp.Or(name, "devel") + " " + runtime.Version() + " " + runtime.GOOS + "/" + runtime.GOARCH
}
