package roster

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/cleave/cleave/render/internal/lazy"
)

const (
	// longestStem leaves room for a suffix in the 255 bytes that disks allow.
	longestStem = 160
	keptOfLong  = 64
)

// device matches the names that Windows keeps for itself, whatever their extension.
var device = lazy.Regexp(`(?i)^(con|prn|aux|nul|(com|lpt)\d) *(\.|$)`)

// FileName returns a file stem for id that is safe on Linux, macOS and Windows, and that never
// changes. Letters, digits, hyphens, underscores and inner spaces and dots stay, and other bytes
// become %XX. A stem past 160 bytes is cut, and ends in ~ and a hash of the id.
func FileName(id string) string {
	if id == "" {
		return "%"
	}
	// macOS takes composed and decomposed letters for the same.
	composed := norm.NFC.IsNormalString(id)
	var stem strings.Builder
	kept := 0
	for at := 0; at < len(id); {
		r, size := utf8.DecodeRuneInString(id[at:])
		inner := at > 0 && at+size < len(id)
		ordinary := unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_' ||
			at > 0 && unicode.IsMark(r) || inner && (r == ' ' || r == '.')
		if ordinary && (composed || r < utf8.RuneSelf) && (at > 0 || !device.MatchString(id)) {
			stem.WriteRune(r)
		} else {
			for _, b := range []byte(id[at : at+size]) {
				fmt.Fprintf(&stem, "%%%02X", b)
			}
		}
		if at += size; stem.Len() <= keptOfLong {
			kept = stem.Len()
		} else if stem.Len() > longestStem {
			hash := sha256.Sum256([]byte(id))
			return fmt.Sprintf("%s~%x", stem.String()[:kept], hash[:16])
		}
	}
	return stem.String()
}

// onDisk returns one key for all the ids whose files Windows or macOS would take for the same.
func onDisk(id string) string {
	return norm.NFD.String(cases.Fold().String(strings.ToUpper(FileName(id))))
}
