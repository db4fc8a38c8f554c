package output

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/cleave/cleave/render/internal/atomicfile"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/lazy"
)

// A Bank is a file of questions with their answers. It has no manifest, but ends with a seal that names its source and its seed.
type Bank struct {
	Seed         int64
	SeedIsSecret bool

	path, source string
}

var (
	sealPattern = lazy.Regexp(`cleave quiz 1; source (\w{16}); (secret|given) seed (-?\d+); digest (\w{64})(?: -->)?\s*$`)
	noDigest    = strings.Repeat("0", 64)
)

// sealOf returns the groups of sealPattern, or nil if the file is no bank.
func sealOf(path string) []string {
	const longest = 256
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	_, _ = file.Seek(-longest, io.SeekEnd) // a shorter file is read from its start
	end, _ := io.ReadAll(io.LimitReader(file, longest))
	return sealPattern.FindStringSubmatch(string(end))
}

// OpenBank checks that a source's bank may be written at a path. Its seed is the given one, or else the one that the file
// keeps, or else fresh.
func OpenBank(path, source string, given *int64, fresh int64, force bool) (Bank, error) {
	name := Target{Folder: filepath.Dir(path), Source: source}.Name()
	bank := Bank{Seed: fresh, SeedIsSecret: true, path: path, source: fmt.Sprintf("%.8x", sha256.Sum256([]byte(name)))}
	if err := refusePublished(path); err != nil {
		return bank, err
	}
	seal, obstacle := sealOf(path), ""
	switch info, _ := os.Lstat(path); {
	case info == nil || info.Mode().IsRegular() && info.Size() == 0: // a placeholder, such as mktemp makes
	case seal == nil:
		obstacle = "exists, and cleave did not write it"
	case seal[1] != bank.source:
		obstacle = "holds the quiz of another sheet"
	default:
		bank.Seed, _ = strconv.ParseInt(seal[3], 10, 64) // a damaged one fails the digest
		bank.SeedIsSecret = seal[2] == "secret"
		if data, _ := os.ReadFile(path); digestOfBank(bytes.Replace(data, []byte(seal[4]), []byte(noDigest), 1)) != seal[4] {
			obstacle = "was edited after cleave wrote it"
		} else if given != nil && *given != bank.Seed && bank.SeedIsSecret {
			obstacle = "keeps a secret seed, which this one would replace"
		}
	}
	if given != nil && *given != bank.Seed {
		bank.Seed, bank.SeedIsSecret = *given, false
	}
	if obstacle != "" && !force {
		return bank, diag.Pos{Flag: "output"}.Errorf("%s %s", path, obstacle).Hintf("choose another name, or pass --force to replace it")
	}
	return bank, nil
}

// digestOfBank ignores the ends of lines, which Git may change.
func digestOfBank(data []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))))
}

// Seal returns the text that the file must end with, as the comment of XML or of a zip.
func (b Bank) Seal() string {
	origin := "given"
	if b.SeedIsSecret {
		origin = "secret"
	}
	return fmt.Sprintf("cleave quiz 1; source %s; %s seed %d; digest %s", b.source, origin, b.Seed, noDigest)
}

// Write completes the seal in data, and writes the file atomically.
func (b Bank) Write(data []byte) error {
	copy(data[bytes.LastIndex(data, []byte(noDigest)):], digestOfBank(data))
	if err := os.MkdirAll(filepath.Dir(b.path), 0o777); err != nil {
		return atomicfile.CannotWrite(b.path, err)
	}
	return atomicfile.WriteFile(b.path, data)
}
