package preview

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"
)

// keptHeader lists the digests of the figures that a browser has already.
const keptHeader = "Cleave-Kept"

// markFigures gives each figure a digest, and leaves only a stub of one that the browser has.
// Figures are most of a page, and parsing them again would be most of an update's time.
func markFigures(markup []byte, kept string) []byte {
	const opening, closing = `<figure class="cv `, "</figure>"
	marked := make([]byte, 0, len(markup)+1<<10)
	for {
		before, rest, opens := bytes.Cut(markup, []byte(opening))
		figure, after, closes := bytes.Cut(rest, []byte(closing))
		if !opens || !closes {
			return append(marked, markup...)
		}
		sum := sha256.Sum256(figure)
		digest := fmt.Sprintf("%x", sum[:8])
		if marked, markup = append(marked, before...), after; strings.Contains(kept, digest) {
			marked = fmt.Appendf(marked, `<figure data-digest="%s">%s`, digest, closing)
		} else {
			marked = fmt.Appendf(marked, `<figure data-digest="%s" class="cv %s%s`, digest, figure, closing)
		}
	}
}
