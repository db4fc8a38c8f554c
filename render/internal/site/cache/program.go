package cache

import (
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"sync"
)

// program identifies the running code, or is "" if nothing does.
var program = sync.OnceValue(func() string {
	info, ok := debug.ReadBuildInfo()
	if ok && isPinned(info) {
		return info.String() // the same after installing that release again
	}
	path, err := os.Executable()
	if err != nil {
		return ""
	}
	file, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(path, file.Size(), file.ModTime().UnixNano())
})

// isPinned reports whether the modules' versions settle all of a program's code.
func isPinned(info *debug.BuildInfo) bool {
	for _, module := range append([]*debug.Module{&info.Main}, info.Deps...) {
		if !strings.HasPrefix(module.Version, "v") || strings.HasSuffix(module.Version, "+dirty") || module.Replace != nil {
			return false
		}
	}
	return true
}
