//go:build !unix

package chromium

import "os/exec"

// On Windows the browser itself ties its children's lives to its own.
func isolate(*exec.Cmd) {}

func kill(cmd *exec.Cmd) error { return cmd.Process.Kill() }
